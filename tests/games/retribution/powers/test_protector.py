import pytest

from astrolabio.games.retribution.events import Survived
from astrolabio.games.retribution.moves import Aim, Hunt, Kill, Shoot, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item, Power
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    DESTROYER,
    LUCKY,
    PROTECTOR,
    SOLDIER,
    TRAITOR,
    Voyage,
    night_one,
)


@pytest.mark.parametrize(
    ("attacker", "attack"),
    [(DESTROYER, Kill(LUCKY)), (ASSASSIN, Shoot(LUCKY)), (TRAITOR, Hunt(LUCKY, Power.LUCKY))],
)
def test_he_stops_every_attack_of_the_night(attacker, attack):
    assert night_one().play(attacker, attack).dawn().dead == [LUCKY]
    assert night_one().play(attacker, attack).play(PROTECTOR, Target(LUCKY)).dawn().dead == []


def test_he_stops_a_dying_shot_that_night():
    v = night_one().play(SOLDIER, Aim(0, LUCKY)).play(DESTROYER, Kill(SOLDIER))
    assert v.play(PROTECTOR, Target(LUCKY)).dawn().dead == [SOLDIER]


def test_he_does_not_stop_a_lynching():
    assert night_one().play(PROTECTOR, Target(LUCKY)).dawn().dusk(LUCKY).dead == [LUCKY]


def test_he_cannot_guard_himself():
    assert Voyage().refusal(PROTECTOR, Target(PROTECTOR)) == Why.NOT_YOURSELF


def test_two_watches_are_free_and_then_each_costs_a_quarter():
    v = Voyage()
    assert v[PROTECTOR].items == (Item.SHIELD,)
    assert [v.play(PROTECTOR, Target(LUCKY)).next_night()[PROTECTOR].vote for _ in range(3)] == [12, 12, 9]


def test_his_watch_holds_although_he_dies_later_that_night():
    v = night_one().play(PROTECTOR, Target(LUCKY)).play(DESTROYER, Kill(PROTECTOR))
    assert v.play(ASSASSIN, Shoot(LUCKY)).dawn().dead == [PROTECTOR]


def test_nobody_is_told_that_he_saved_somebody():
    v = night_one().play(DESTROYER, Kill(LUCKY)).play(PROTECTOR, Target(LUCKY)).dawn()
    assert v.told("master", Survived) == [Survived(LUCKY)]
    assert not any(v.told(seat, Survived) for seat in ALL)
