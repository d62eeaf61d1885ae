import pytest

from astrolabio.games.retribution.events import RoleSeen
from astrolabio.games.retribution.moves import Target
from astrolabio.games.retribution.terms import Item, Power
from tests.games.retribution.helpers import DESTROYER, LUCKY, ROLE_SEER, TRAITOR, Voyage


@pytest.mark.parametrize(
    ("subject", "role"), [(LUCKY, Power.LUCKY), (DESTROYER, Power.MECHANIC), (TRAITOR, Power.TRAITOR)]
)
def test_he_sees_a_role_which_for_an_alien_is_the_cover(subject, role):
    v = Voyage().play(ROLE_SEER, Target(subject)).dawn()
    assert v.told(ROLE_SEER, RoleSeen) == [RoleSeen(ROLE_SEER, subject, role)]


def test_one_look_is_free_and_then_each_costs_a_quarter():
    v = Voyage()
    assert [v.play(ROLE_SEER, Target(LUCKY)).next_night()[ROLE_SEER].vote for _ in range(3)] == [12, 9, 6]


def test_he_starts_with_a_role_scanner():
    assert Voyage()[ROLE_SEER].items == (Item.ROLE_SCANNER,)
