from astrolabio.games.retribution.moves import Aim, GiveItem, Kill, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.helpers import (
    ASSASSIN,
    CHIEF,
    DESTROYER,
    LUCKY,
    SEER,
    SOLDIER,
    STOWAWAY,
    Voyage,
    day_two,
    night_one,
)


def test_he_fires_when_murdered():
    v = night_one().play(SOLDIER, Aim(0, LUCKY)).play(DESTROYER, Kill(SOLDIER)).dawn()
    assert [(death.seat, death.cause) for death in v.board.deaths] == [(SOLDIER, "murder"), (LUCKY, "shot")]


def test_he_fires_when_lynched_even_if_blocked():
    v = night_one().play(SOLDIER, Aim(0, LUCKY)).play(STOWAWAY, Target(SOLDIER)).dawn()
    assert v.dusk(SOLDIER).dead == [SOLDIER, LUCKY]


def test_without_a_target_he_holds_his_fire():
    assert day_two().play(SOLDIER, Aim(0, LUCKY), Aim(0, None)).dusk(SOLDIER).dead == [SOLDIER]


def test_his_own_gun_is_no_item_and_fires_beside_those_he_holds():
    v = day_two()
    assert v.refusal(SOLDIER, GiveItem(LUCKY, Item.BLASTER)) == Why.NOT_HELD
    v[SOLDIER].items = (Item.BLASTER, Item.BLASTER)
    v.play(SOLDIER, Aim(0, LUCKY), Aim(1, SEER), Aim(2, CHIEF))
    assert v.dusk(SOLDIER).dead == [SOLDIER, LUCKY, SEER, CHIEF]


def test_nobody_else_has_that_gun():
    assert Voyage().refusal(ASSASSIN, Aim(0, LUCKY)) == Why.NO_SUCH_GUN
