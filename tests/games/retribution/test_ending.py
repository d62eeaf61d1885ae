import pytest

from astrolabio.games.retribution.moves import Aim, DamageHull, Kill, ListRoles, TakeStance
from astrolabio.games.retribution.state import Guess
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CAPTAIN,
    DESTROYER,
    LUCKY,
    SEER,
    SOLDIER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)
from tests.games.retribution.ours import IncidentKind, Stance

XENO = (*ALIENS, TRAITOR)
CREW = tuple(seat for seat in ALL if seat not in XENO)


def result(v):
    return v.match.outcome.reason, v.match.outcome.winners


def test_the_crew_wins_dead_and_all_when_the_aliens_are_gone_though_the_traitor_lives():
    v = night_one().play(DESTROYER, Kill(LUCKY))
    for alien in ALIENS:
        assert v.ending is None
        v.dawn().vote(alien, [CAPTAIN]).dusk()
    assert result(v) == ("elimination", CREW)


def test_the_crew_wins_on_reaching_one_hundred_parsecs():
    v = Voyage()
    for _ in range(10):
        assert v.ending is None
        v.next_night()
    assert result(v) == ("arrival", CREW)


def test_the_aliens_and_an_unjoined_traitor_win_when_the_hull_reaches_zero():
    v = Voyage()
    v.board.engines = 1
    for _ in range(9):
        v.play(DESTROYER, DamageHull()).next_night()
    assert v.board.hull == 2
    assert result(v.play(DESTROYER, DamageHull()).dawn()) == ("wreck", XENO)


def test_the_aliens_win_with_a_true_list():
    v = night_one()
    v.state.team.list_unlocked = True
    v.play(ASSASSIN, ListRoles(tuple(Guess(seat, role) for seat, role in enumerate(v.board.roles))))
    assert result(v.dawn()) == ("role_list", XENO)


@pytest.mark.parametrize(("crew_vote", "ending"), [(12, None), (9, "control")])
def test_control_takes_more_real_vote_than_all_the_others(crew_vote, ending):
    v = night_one().leave_only(ASSASSIN, DESTROYER, SEER, LUCKY)
    v[SEER].vote = crew_vote
    assert v.dawn().ending == ending


def test_an_unjoined_traitors_vote_counts_against_the_team():
    v = night_one().leave_only(ASSASSIN, DESTROYER, TRAITOR, LUCKY)
    assert v.dawn().ending is None
    assert result(v.dusk().play(DESTROYER, Kill(TRAITOR)).dawn()) == ("control", XENO)


def test_the_team_wins_with_no_vote_left_if_only_the_traitor_remains():
    v = night_one().leave_only(DESTROYER, TRAITOR, LUCKY)
    v[DESTROYER].vote = 0
    assert result(v.play(DESTROYER, Kill(LUCKY)).dawn()) == ("control", XENO)


def test_no_victory_is_declared_before_a_dying_shot():
    v = night_one().leave_only(ASSASSIN, DESTROYER, SOLDIER, LUCKY).play(SOLDIER, Aim(0, ASSASSIN))
    v.play(DESTROYER, Kill(SOLDIER)).dawn()
    assert (v.dead, v.ending) == ([SOLDIER, ASSASSIN], None)


def test_if_nobody_is_left_it_is_a_draw():
    v = night_one().leave_only(DESTROYER, SOLDIER).play(SOLDIER, Aim(0, DESTROYER))
    assert result(v.play(DESTROYER, Kill(SOLDIER)).dawn()) == ("no_survivors", ())


def test_control_is_checked_before_the_ship_advances():
    v = day_two().leave_only(ASSASSIN, DESTROYER, SEER, LUCKY)
    v.board.parsecs = 95
    assert v.dusk(SEER).ending == "control"


def test_a_wreck_ends_the_game_at_once():
    v = night_one().leave_only(DESTROYER, SOLDIER, SEER, LUCKY).play(SOLDIER, Aim(0, DESTROYER))
    v.board.hull = 2
    v.play(DESTROYER, Kill(SOLDIER), DamageHull()).dawn()
    assert (v.ending, v.dead) == ("wreck", [SOLDIER])


def test_an_arrival_through_an_event_ends_the_game_before_the_lynching():
    v = day_two(IncidentKind.WORMHOLE).play(SEER, TakeStance(Stance.ENTER))
    v.board.parsecs = 90
    assert (v.dusk(LUCKY).ending, v.dead) == ("arrival", [])


def test_winners_rank_before_losers_and_whoever_resigned_comes_last():
    v = night_one()
    v.match.resign(LUCKY)
    v.board.parsecs = 95
    ranks = v.dawn().dusk().match.outcome.ranks
    assert [ranks[seat] for seat in (CAPTAIN, DESTROYER, TRAITOR, LUCKY)] == [1, 16, 16, 20]


def test_a_win_by_control_says_what_each_side_weighed():
    v = night_one().leave_only(DESTROYER, ASSASSIN, SEER, LUCKY)
    v[SEER].vote = 6
    assert (
        v.dawn().match.chronicle(SEER, "en")[-1].endswith("adds up to 2, and that of all the others to 1½.")
    )
