"""What is kept beside a state never changes an answer."""

import pytest

from astrolabio import Match
from astrolabio.engine import Dice
from astrolabio.engine.codec import clone
from astrolabio.games.imperios.corrections import AddPlanet, SetMoney, SetOwner
from astrolabio.games.imperios.orders import Colonize, Explore
from tests.games.imperios.helpers import ARRECIFE, GAME, NIDO, TRIKK, URSA, YERMO, galaxy, match_from


def assert_as_if_afresh(match):
    fresh = clone(match.state)
    assert GAME.prompt(match.state) == GAME.prompt(fresh)
    for seat in match.state.living():
        assert GAME.choices(match.state, seat) == GAME.choices(fresh, seat)


@pytest.mark.parametrize("seed", range(3))
def test_a_state_and_its_clone_give_the_same_choices_after_every_move(seed):
    match = Match.new(GAME, 4, seed, {"factions": (2, None)[seed % 2], "turn_limit": 12})
    luck = Dice(seed).draw("play")
    while match.outcome is None:
        assert_as_if_afresh(match)
        seat = luck.pick(match.state.living())
        match.play(seat, match.hint(seat) if luck.chance(10) else luck.pick(match.choices(seat)))


def test_corrections_and_resignations_change_the_choices_at_once():
    match = match_from(galaxy(third=True))
    assert Colonize(ARRECIFE, YERMO) in match.choices(TRIKK)
    match.correct(AddPlanet(name="Nuevo", x=1, y=1, kind="temperate", size=3))
    assert Explore(NIDO, 7) in match.choices(TRIKK)
    for correction in (SetMoney(seat=TRIKK, money=1), SetOwner(planet=ARRECIFE, seat=URSA)):
        match.correct(correction)
        assert_as_if_afresh(match)
    match.resign(URSA)
    assert URSA not in match.waiting_for
    assert_as_if_afresh(match)
