import pytest

from astrolabio.games.retribution.events import Obstacle, PowerFailed, TraitorJoined
from astrolabio.games.retribution.moves import Adopt, Aim, DamageHull, Hunt, Kill, Shoot, Target, Vote
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Gene, Item, Power
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CAPTAIN,
    DESTROYER,
    GAME,
    LUCKY,
    PROTECTOR,
    SEER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)


def joined(v):
    return TRAITOR in v.state.team.members


def last_of_the_team():
    v = night_one().play(TRAITOR, Hunt(DESTROYER, Power.MECHANIC))
    for alien in ALIENS:
        v.dawn().dusk(alien)
    return v


def test_at_first_he_and_the_aliens_do_not_know_each_other():
    v = Voyage()
    assert v.match.view(TRAITOR).team is None
    assert v.match.view(DESTROYER).team.members == ALIENS
    assert "xeno" not in [channel.id for channel in GAME.channels(v.state, TRAITOR)]


@pytest.mark.parametrize(("role", "dead"), [(Power.LUCKY, [LUCKY]), (Power.CAPTAIN, [])])
def test_his_kill_needs_the_right_role_and_costs_a_third_either_way(role, dead):
    v = night_one().play(TRAITOR, Hunt(LUCKY, role)).dawn()
    assert (v.dead, v[TRAITOR].vote) == (dead, 8)


def test_three_tries_use_up_exactly_his_vote():
    v = Voyage()
    assert [v.play(TRAITOR, Hunt(LUCKY, Power.CAPTAIN)).next_night()[TRAITOR].vote for _ in range(3)] == [
        8,
        4,
        0,
    ]
    assert v.refusal(TRAITOR, Hunt(LUCKY, Power.LUCKY)) == Why.TOO_LITTLE_VOTE


def test_he_has_one_try_a_night():
    assert night_one().play(
        TRAITOR, Hunt(LUCKY, Power.LUCKY), Hunt(SEER, Power.SIDE_RADIOLOGIST)
    ).dawn().dead == [SEER]


def test_he_joins_by_naming_an_aliens_cover_and_still_pays():
    v = night_one().play(TRAITOR, Hunt(DESTROYER, Power.MECHANIC)).dawn()
    assert (joined(v), v.dead, v[TRAITOR].vote) == (True, [], 8)
    assert [seat for seat in ALL if v.told(seat, TraitorJoined)] == [*ALIENS, TRAITOR]
    assert not joined(night_one().play(TRAITOR, Hunt(DESTROYER, Power.LUCKY)).dawn())


@pytest.mark.parametrize("protected", [False, True])
def test_he_joins_when_the_aliens_try_to_murder_him_and_they_pay(protected):
    v = night_one().play(DESTROYER, Kill(TRAITOR))
    v.state.team.free_kill = False
    if protected:
        v.play(PROTECTOR, Target(TRAITOR))
    v.dawn()
    assert (joined(v), v.dead, v[DESTROYER].vote) == (True, [], 6)


def test_he_joins_by_his_final_vote_and_no_earlier_one():
    assert joined(day_two().vote(LUCKY).play(TRAITOR, Vote(DESTROYER)).dusk())
    assert not joined(day_two().play(TRAITOR, Vote(DESTROYER)).dusk(LUCKY))


def test_joining_by_vote_comes_before_the_lynching_of_the_last_alien():
    v = day_two().leave_only(DESTROYER, TRAITOR, CAPTAIN, SEER, LUCKY).dusk(DESTROYER)
    assert (joined(v), v.ending) == (True, None)


def test_disparo_kills_him():
    v = night_one().play(ASSASSIN, Shoot(TRAITOR)).dawn()
    assert (joined(v), v.dead) == (False, [TRAITOR])


def test_once_joined_neither_attacks_the_other_even_that_same_night():
    v = night_one().play(DESTROYER, Kill(TRAITOR)).play(ASSASSIN, Shoot(TRAITOR), Aim(1, TRAITOR))
    v.play(TRAITOR, Hunt(DESTROYER, Power.MECHANIC)).dawn()
    assert (v.dead, v[TRAITOR].vote, Item.BLASTER in v[ASSASSIN].items) == ([], 12, True)
    assert v.dusk(ASSASSIN).dead == [ASSASSIN]
    assert (
        v.refusal(DESTROYER, Kill(TRAITOR))
        == v.refusal(TRAITOR, Hunt(DESTROYER, Power.MECHANIC))
        == Why.TEAMMATE
    )


def test_killed_earlier_in_the_night_he_does_not_hunt():
    v = night_one().play(ASSASSIN, Shoot(TRAITOR)).play(TRAITOR, Hunt(LUCKY, Power.LUCKY))
    assert v.dawn().dead == [TRAITOR]


def test_a_prey_already_dead_costs_him_nothing():
    v = night_one().play(DESTROYER, Kill(LUCKY)).play(TRAITOR, Hunt(LUCKY, Power.LUCKY)).dawn()
    assert v[TRAITOR].vote == 12
    assert v.told(TRAITOR, PowerFailed) == [PowerFailed(TRAITOR, Obstacle.TARGET_DEAD)]


def test_as_the_last_of_the_team_he_trades_his_kill_for_one_ability_and_his_whole_vote():
    v = last_of_the_team()
    assert (v.ending, v[TRAITOR].genes, v[TRAITOR].vote) == (None, (), 8)
    v.play(TRAITOR, Adopt(Gene.DESTROYER))
    assert v[TRAITOR].vote == 12
    assert v.refusal(TRAITOR, Hunt(LUCKY, Power.LUCKY)) == Why.NOT_YOUR_POWER
    assert v.refusal(TRAITOR, Adopt(Gene.ASSASSIN)) == Why.CANNOT_ADOPT
    assert v.refusal(TRAITOR, Kill(LUCKY)) == Why.ALIENS_ONLY
    assert v.play(TRAITOR, DamageHull()).dawn().board.hull == 18


def test_he_adopts_nothing_while_an_alien_lives():
    v = night_one().play(DESTROYER, Kill(TRAITOR)).dawn()
    assert v.refusal(TRAITOR, Adopt(Gene.DESTROYER)) == Why.CANNOT_ADOPT
