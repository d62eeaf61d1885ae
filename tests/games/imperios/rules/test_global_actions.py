"""Levas Forzosas and Opresión."""

import pytest

from astrolabio.games.imperios.events import Fumbled
from astrolabio.games.imperios.moves import Invade, Levy, Oppress, SetOrders
from astrolabio.games.imperios.terms import Attribute
from tests.games.imperios.helpers import (
    ARRECIFE,
    NIDO,
    OSERA,
    TRIKK,
    TROSKUM,
    URSA,
    faces,
    money,
    people,
    resolve,
)

BOTH = (NIDO, ARRECIFE)


def test_global_actions_need_more_than_one_planet(state, refused):
    state.planets[ARRECIFE].owner = None
    assert refused(state, TRIKK, Levy((NIDO,))) == "needs_two_planets"


@pytest.mark.parametrize(("dice", "levies", "combate"), [(1, {}, 1), (2, {TRIKK: 2}, 1), (4, {TRIKK: 2}, 2)])
def test_levies_cost_one_level_a_planet_and_a_critical_hardens_the_race(state, dice, levies, combate):
    turn = resolve(state, [(Levy(BOTH), dice)])
    trikk = state.empires[TRIKK]
    assert (turn.roll(TRIKK), people(state, NIDO), people(state, ARRECIFE)) == (
        (dice, 2),
        {TRIKK: 4},
        {TRIKK: 2},
    )
    assert (trikk.levies, trikk.attributes[Attribute.COMBATE]) == (levies, combate)


def test_levies_replace_any_part_of_any_invasions_cost_and_then_lapse(state, refused):
    state.empires[TRIKK].levies = {TRIKK: 4}
    twice = SetOrders((Invade(NIDO, OSERA, 3, levies=3), Invade(NIDO, TROSKUM, 2, levies=2)))
    assert refused(state, TRIKK, twice) == "no_levies"
    turn = resolve(
        state, [(Invade(ARRECIFE, OSERA, 1, levies=1), -3), (Invade(ARRECIFE, TROSKUM, 3, levies=2), 0)]
    )
    assert (turn.roll(TRIKK, 1), people(state, ARRECIFE), people(state, TROSKUM)) == (
        (4, 1),
        {TRIKK: 2},
        {TRIKK: 3},
    )
    assert state.empires[TRIKK].levies == {}


@pytest.mark.parametrize(("dice", "purse", "levels"), [(1, 8, (4, 2)), (2, 12, (4, 2)), (4, 12, (5, 3))])
def test_oppression_yields_two_a_planet_and_a_critical_returns_its_cost(state, dice, purse, levels):
    resolve(state, [(Oppress(BOTH, BOTH), dice)])
    assert (money(state)[TRIKK], (state.planets[NIDO].levels, state.planets[ARRECIFE].levels)) == (
        purse,
        levels,
    )


@pytest.mark.parametrize(("dice", "owner"), [(4, TRIKK), (3, None)])
def test_oppressing_a_planets_last_people_loses_it_unless_it_is_a_critical(state, dice, owner):
    state.planets[ARRECIFE].population = {TRIKK: 2}
    resolve(state, [(Oppress(BOTH, (ARRECIFE, ARRECIFE)), dice)])
    assert state.planets[ARRECIFE].owner == owner


@pytest.mark.parametrize(("order", "left"), [(Levy(BOTH), 2), (Oppress(BOTH, (NIDO, NIDO)), 1)])
def test_a_fumble_is_public_and_raises_a_rebellion_on_one_of_the_planets(state, order, left):
    turn = resolve(state, [(order, -4)], also={"revolt": [0], "rebellion": faces(-3)})
    assert len(turn.told(URSA, Fumbled)) == 1
    # Its first owner loses only population.
    assert (people(state, NIDO), state.planets[NIDO].owner) == ({TRIKK: left}, TRIKK)
