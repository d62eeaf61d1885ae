from collections import Counter

import pytest

from astrolabio.games.retribution.events import (
    Harm,
    HullDamaged,
    ListTried,
    ListUnlocked,
    Obstacle,
    PowerFailed,
    SaboteurExposed,
)
from astrolabio.games.retribution.moves import (
    Aim,
    Craft,
    DamageHull,
    Discard,
    GiveItem,
    Kill,
    ListRoles,
    NameHeir,
    OrderKind,
    SabotageEngine,
    Shoot,
    Target,
    Withdraw,
)
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.state import Guess
from astrolabio.games.retribution.terms import Gene, Item, Power
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    DISMANTLER,
    LUCKY,
    MECHANIC,
    MEDIC,
    PROTECTOR,
    SEER,
    SOLDIER,
    STOWAWAY,
    TECHNOPHOBE,
    Voyage,
    day_two,
    night_one,
)


def true_list(v):
    return ListRoles(tuple(Guess(seat, v[seat].role) for seat in v.board.living if seat not in ALIENS))


def with_the_list():
    v = night_one()
    v.state.team.list_unlocked = True
    return v


def with_open_engines():
    v = night_one()
    v.board.locked = ()
    return v


def test_the_first_kill_is_the_teams_and_free_and_later_ones_cost_the_killer_half():
    v = night_one().play(DESTROYER, Kill(LUCKY)).next_night().play(TECHNOPHOBE, Kill(SEER)).dawn()
    assert (v.dead, v[DESTROYER].vote, v[TECHNOPHOBE].vote) == ([LUCKY, SEER], 12, 6)


def test_a_kill_that_meets_protection_is_paid():
    v = night_one().play(DESTROYER, Kill(LUCKY)).play(PROTECTOR, Target(LUCKY)).next_night()
    v.play(DESTROYER, Kill(LUCKY)).play(PROTECTOR, Target(LUCKY)).dawn()
    assert (v.dead, v[DESTROYER].vote) == ([], 6)


def test_the_team_makes_one_kill_and_the_last_order_stands():
    assert night_one().play(DESTROYER, Kill(LUCKY)).play(TECHNOPHOBE, Kill(SEER)).dawn().dead == [SEER]
    assert (
        night_one().play(DESTROYER, Kill(LUCKY)).play(TECHNOPHOBE, Withdraw(OrderKind.KILL)).dawn().dead == []
    )


def test_a_human_can_neither_kill_nor_call_off_the_kill():
    v = night_one().play(DESTROYER, Kill(LUCKY))
    assert v.refusal(SEER, Kill(LUCKY)) == Why.ALIENS_ONLY
    assert v.play(LUCKY, Withdraw(OrderKind.KILL)).dawn().dead == [LUCKY]


def test_aliens_cannot_attack_each_other():
    v = Voyage()
    assert {v.refusal(ASSASSIN, move) for move in (Kill(DESTROYER), Shoot(DESTROYER), Aim(1, DESTROYER))} == {
        Why.TEAMMATE
    }


def test_a_vote_spent_earlier_in_the_night_is_not_there_for_the_kill():
    v = night_one(aliens=(MEDIC, SEER, MECHANIC))
    v[SEER].vote, v[SEER].uses, v.state.team.free_kill = 6, 1, False
    v.play(SEER, Target(LUCKY), Kill(LUCKY)).dawn()
    assert (v.dead, v[SEER].vote) == ([], 0)
    assert v.told(SEER, PowerFailed) == [PowerFailed(SEER, Obstacle.VOTE)]


def test_disparo_uses_up_a_blaster_and_no_vote_beside_anothers_kill():
    v = night_one().play(DESTROYER, Kill(LUCKY)).play(ASSASSIN, Shoot(SEER)).dawn()
    assert (v.dead, v[ASSASSIN].vote, v[ASSASSIN].items) == ([LUCKY, SEER], 12, (Item.MEDKIT,))
    assert v.dusk().refusal(ASSASSIN, Shoot(CHIEF)) == Why.NOT_HELD


def test_one_alien_may_kill_and_use_an_ability_unless_it_is_disparo():
    v = night_one().play(DESTROYER, Kill(LUCKY), DamageHull()).dawn()
    assert (v.dead, v.board.hull) == ([LUCKY], 18)
    assert night_one().play(ASSASSIN, Kill(LUCKY)).refusal(ASSASSIN, Shoot(SEER)) == Why.KILL_OR_SHOOT
    assert night_one().play(ASSASSIN, Shoot(SEER)).refusal(ASSASSIN, Kill(LUCKY)) == Why.KILL_OR_SHOOT


def test_in_other_hands_the_assassins_blaster_is_an_ordinary_one():
    v = night_one().play(ASSASSIN, Shoot(SEER), GiveItem(TECHNOPHOBE, Item.BLASTER))
    assert v.refusal(TECHNOPHOBE, Shoot(SEER)) == Why.NOT_YOUR_POWER
    assert v.dawn().dead == []
    assert v.told(ASSASSIN, PowerFailed) == [PowerFailed(ASSASSIN, Obstacle.NO_BLASTER)]


def test_the_assassin_crafts_a_blaster_for_four_when_he_has_none_and_his_heir_pays_five():
    v = Voyage()
    v[ASSASSIN].pieces = v[TECHNOPHOBE].pieces = 4
    assert v.play(ASSASSIN, Discard(Item.MEDKIT)).refusal(ASSASSIN, Craft(Item.BLASTER)) == Why.ALREADY_ARMED
    v.play(ASSASSIN, Discard(Item.BLASTER), Craft(Item.BLASTER), NameHeir(TECHNOPHOBE))
    assert v[ASSASSIN].pieces == 0
    v.dawn(hangar=[TECHNOPHOBE]).dusk(ASSASSIN)
    assert v[TECHNOPHOBE].genes == (Gene.TECHNOPHOBE, Gene.ASSASSIN)
    assert v.refusal(TECHNOPHOBE, Craft(Item.BLASTER)) == Why.TOO_FEW_PIECES


@pytest.mark.parametrize(("roll", "hull"), [(1, 17), (2, 18)])
def test_the_destroyer_deals_two_or_one_time_in_a_hundred_three(roll, hull):
    v = Voyage().play(DESTROYER, DamageHull())
    v.roll(heavy_damage=[roll])
    assert v.dawn().announced(HullDamaged) == [HullDamaged(Harm.ALIEN, 20 - hull, hull)]


def test_sabotage_needs_the_engine_room_unlocked():
    assert Voyage().refusal(TECHNOPHOBE, SabotageEngine()) == Why.ROOM_LOCKED


@pytest.mark.parametrize(("roll", "engines"), [(90, 1), (91, 2)])
def test_sabotage_works_nine_times_in_ten_from_any_room_and_names_nobody(roll, engines):
    v = with_open_engines().play(TECHNOPHOBE, SabotageEngine())
    v.roll(sabotage=[roll], discovery=[1])
    assert v.dawn().board.engines == engines
    assert not v.announced(SaboteurExposed)


@pytest.mark.parametrize(("roll", "exposed"), [(10, [SaboteurExposed(TECHNOPHOBE)]), (11, [])])
def test_forced_sabotage_never_fails_and_is_seen_one_time_in_ten(roll, exposed):
    v = with_open_engines().play(TECHNOPHOBE, SabotageEngine(forced=True))
    v.roll(sabotage=[100], discovery=[roll])
    assert (v.dawn().board.engines, v.announced(SaboteurExposed)) == (1, exposed)


def test_without_an_heir_abilities_pass_to_one_alien_at_random():
    heirs = Counter()
    for seed in range(12):
        v = day_two(seed=seed).dusk(DESTROYER)
        heirs.update(seat for seat in ALL if Gene.DESTROYER in v[seat].genes)
    assert (set(heirs), heirs.total()) == ({ASSASSIN, TECHNOPHOBE}, 12)


def test_the_last_alien_holds_all_three_and_uses_one_a_night():
    v = day_two().dusk(DESTROYER).dawn().dusk(TECHNOPHOBE)
    assert set(v[ASSASSIN].genes) == set(Gene)
    v.play(ASSASSIN, Shoot(LUCKY), DamageHull()).dawn()
    assert (v.board.hull, LUCKY in v.dead) == (18, False)


def test_only_an_alien_can_be_heir():
    assert Voyage().refusal(DESTROYER, NameHeir(LUCKY)) == Why.NOT_AN_HEIR


def test_the_list_unlocks_on_night_four():
    v = Voyage()
    for _ in range(4):
        assert v.refusal(DESTROYER, true_list(v)) == Why.LIST_LOCKED
        v.next_night()
    assert [seat for seat in ALL if v.told(seat, ListUnlocked)] == list(ALIENS)
    assert v.play(DESTROYER, true_list(v)).dawn().ending == "role_list"


def test_a_wrong_list_is_told_only_that_it_was_wrong():
    v = with_the_list()
    v.play(DESTROYER, ListRoles((*true_list(v).guesses[:-1], Guess(DISMANTLER, Power.LUCKY)))).dawn()
    assert (v.ending, v.told(ASSASSIN, ListTried)) == (None, [ListTried(DESTROYER, right=False)])
    assert not v.announced(ListTried)


@pytest.mark.parametrize(("victim", "ending"), [(DISMANTLER, "role_list"), (LUCKY, None)])
def test_the_list_must_cover_whoever_lives_after_the_nights_deaths(victim, ending):
    v = with_the_list()
    v.play(DESTROYER, ListRoles(true_list(v).guesses[:-1]), Kill(victim), DamageHull())
    assert v.dawn().ending == ending


def test_the_stowaway_cannot_block_the_list():
    v = with_the_list()
    assert v.play(DESTROYER, true_list(v)).play(STOWAWAY, Target(DESTROYER)).dawn().ending == "role_list"


def test_a_list_whose_author_dies_that_night_is_not_tried():
    v = with_the_list().play(SOLDIER, Aim(0, DESTROYER))
    assert v.play(DESTROYER, true_list(v), Kill(SOLDIER)).dawn().ending is None


def test_an_alien_can_name_a_comrade_to_make_the_kill_and_pay_for_it():
    v = night_one()
    v.state.team.free_kill = False
    v.play(ASSASSIN, Kill(CAPTAIN, killer=DESTROYER)).dawn()
    assert (v.dead, v[ASSASSIN].vote, v[DESTROYER].vote) == ([CAPTAIN], 12, 6)


def test_naming_a_comrade_tells_nothing_of_his_vote_and_only_an_alien_can_be_named():
    v = night_one()
    v.state.team.free_kill, v[DESTROYER].vote = False, 0
    assert v.refusal(ASSASSIN, Kill(CAPTAIN, killer=CAPTAIN)) is Why.NOT_A_KILLER
    assert v.play(ASSASSIN, Kill(CAPTAIN, killer=DESTROYER)).dawn().dead == []
