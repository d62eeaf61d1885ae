from astrolabio.games.retribution.events import RoleSeen
from astrolabio.games.retribution.moves import Examine
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Power
from tests.games.retribution.helpers import DESTROYER, LUCKY, ROLE_UNDERTAKER, Voyage, day_two


def test_he_learns_a_corpses_role_which_for_an_alien_is_the_cover():
    v = day_two().dusk(DESTROYER).play(ROLE_UNDERTAKER, Examine(DESTROYER))
    assert v.told(ROLE_UNDERTAKER, RoleSeen) == [RoleSeen(ROLE_UNDERTAKER, DESTROYER, Power.MECHANIC)]
    assert v.refusal(ROLE_UNDERTAKER, Examine(LUCKY)) == Why.NO_FRESH_CORPSE


def test_three_corpses_are_free_and_then_each_costs_a_quarter():
    v = Voyage()
    votes = [
        v.dawn().dusk(seat).play(ROLE_UNDERTAKER, Examine(seat))[ROLE_UNDERTAKER].vote
        for seat in (2, 3, 4, 5)
    ]
    assert votes == [12, 12, 12, 9]
