"""The chances that the list shows are those of the rolls that follow."""

from collections import Counter
from fractions import Fraction

import pytest

from astrolabio import Match
from astrolabio.games.imperios.events import ActionResolved
from astrolabio.games.imperios.moves import Invade, Ready, Research
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.screen.board import Board
from astrolabio.games.imperios.terms import NATIVES, Attribute
from astrolabio.widgets import Page
from tests.games.imperios.helpers import ARRECIFE, GAME, NIDO, TRIKK, YERMO, match_from, play, resurvey


def shown(match, seat):
    return [entry.preview.forecast for entry in Board(Page.of_match(match, seat)).controls.listed]


@pytest.mark.parametrize("options", [{"factions": 2}, {}])
def test_an_exact_figure_is_the_one_rolled_and_a_range_holds_it(options):
    match, forecasts, checked = Match.new(GAME, 4, 3, {"turn_limit": 14, **options}), {}, Counter()
    while match.outcome is None:
        seat = match.waiting_for[0]
        if isinstance(move := match.hint(seat), Ready):
            forecasts[match.prompt.id, seat] = shown(match, seat)
        match.play(seat, move)
    for told in match.events("master"):
        if isinstance(action := told.event, ActionResolved) and (roll := action.roll):
            forecast = forecasts[told.phase, action.empire][action.index]
            if not forecast.is_estimate:
                low, high = forecast.chance
                assert low <= fudge.odds(roll.total - roll.dice, roll.difficulty).success <= high, action
                checked[low == high] += 1
    assert min(checked[True], checked[False]) >= 5


def test_a_critical_in_another_field_is_within_the_range(state):
    play(state, TRIKK, Research(NIDO, Attribute.FLOTA, extra_field=Attribute.CIENCIA))
    play(state, TRIKK, Research(NIDO, Attribute.CIENCIA))
    assert shown(match_from(state), TRIKK)[1].difficulty == (3, 4)


def test_an_invasion_shows_its_chance_of_taking_the_planet(state):
    state.planets[YERMO].population = {NATIVES: 4}
    resurvey(state)
    play(state, TRIKK, Invade(ARRECIFE, YERMO))
    (forecast,) = shown(match_from(state), TRIKK)
    # +2 against 0 succeeds on −2 or more. Leaving 1 of 4 takes a degree of 3, and so +1 or more.
    assert (forecast.chance, forecast.conquest) == ((Fraction(76, 81),) * 2, (Fraction(31, 81),) * 2)
