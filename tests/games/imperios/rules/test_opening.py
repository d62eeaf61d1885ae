"""Growth, rebellion, the Amado Líder and income."""

import pytest

from astrolabio.games.imperios.events import LeaderRolled, LeaderSucceeded, PlanetEmptied, Rebellion
from astrolabio.games.imperios.moves import Bombard, Colonize, SetGrowth
from astrolabio.games.imperios.rules.galaxy.planets import total_importance
from astrolabio.games.imperios.terms import Attribute
from tests.games.imperios.helpers import (
    ARRECIFE,
    LEJOS,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    galaxy,
    money,
    next_turn,
    people,
    play,
    resolve,
    resurvey,
)


@pytest.mark.parametrize(("adaptabilidad", "nido", "arrecife"), [(0, 2, 3), (2, 4, 4), (-1, 1, 2)])
def test_growth_is_one_plus_habitabilidad_plus_adaptabilidad_up_to_the_size(
    state, adaptabilidad, nido, arrecife
):
    state.empires[TRIKK].attributes[Attribute.ADAPTABILIDAD] = adaptabilidad
    state.planets[NIDO].population, state.planets[ARRECIFE].population = {TRIKK: 1}, {TRIKK: 1}
    next_turn(state)
    assert (people(state, NIDO), people(state, ARRECIFE)) == ({TRIKK: nido}, {TRIKK: arrecife})


def test_a_planet_that_shrinks_to_nothing_is_lost_and_yields_nothing(state):
    state.planets[ARRECIFE].habitability = -5
    opening = next_turn(state)
    assert (state.planets[ARRECIFE].owner, money(state)[TRIKK]) == (None, 10)
    assert opening.told(TRIKK, PlanetEmptied) == [PlanetEmptied(ARRECIFE, to=TRIKK)]


@pytest.mark.parametrize(("converts", "after"), [(True, {TRIKK: 4}), (False, {TRIKK: 3, URSA: 1})])
def test_growth_converts_foreigners_unless_told_to_add_population(state, converts, after):
    state.planets[ARRECIFE].population = {TRIKK: 2, URSA: 1}
    if not converts:
        play(state, TRIKK, SetGrowth(ARRECIFE, converts=False))
    next_turn(state)
    assert people(state, ARRECIFE) == after


def occupied(foreigners):
    """The Trikk-tar hold Troskum-4, with two of their own, where nothing grows."""
    state = galaxy()
    planet = state.planets[TROSKUM]
    planet.owner, planet.size, planet.habitability, planet.population = (
        TRIKK,
        9,
        -1,
        {TRIKK: 2, URSA: foreigners},
    )
    return state


def test_only_foreigners_who_outnumber_the_owners_species_after_growth_rebel():
    assert next_turn(occupied(2)).told(TRIKK, Rebellion) == []
    assert len(next_turn(occupied(3)).told(TRIKK, Rebellion)) == 1
    converting = occupied(3)
    converting.planets[TROSKUM].habitability = 0
    assert next_turn(converting).told(TRIKK, Rebellion) == []


@pytest.mark.parametrize(
    ("dice", "owner", "left"), [(-1, TRIKK, {TRIKK: 2, URSA: 3}), (-3, URSA, {TRIKK: 2, URSA: 1})]
)
def test_a_failed_combate_roll_kills_its_degree_and_returns_the_planet_to_its_first_owner(dice, owner, left):
    state = occupied(3)
    next_turn(state, rebellions={TROSKUM: dice})
    assert (state.planets[TROSKUM].owner, people(state, TROSKUM)) == (owner, left)


def test_rebels_no_more_numerous_than_the_owners_combate_do_not_take_the_planet():
    state = occupied(2)
    state.planets[TROSKUM].population[TRIKK] = 1
    next_turn(state, rebellions={TROSKUM: -3})
    assert (state.planets[TROSKUM].owner, people(state, TROSKUM)) == (TRIKK, {TRIKK: 1})


def test_a_planet_whose_first_owner_is_out_becomes_independent_and_stops_growing():
    state = occupied(3)
    state.empires[URSA].out, state.planets[OSERA].owner = True, None
    next_turn(state, rebellions={TROSKUM: -2})
    state.planets[TROSKUM].habitability = 2
    next_turn(state)
    assert (state.planets[TROSKUM].owner, state.planets[TROSKUM].levels) == (None, 4)


@pytest.mark.parametrize(("dice", "alive", "total"), [(-2, True, 12 + 3), (-3, False, 12)])
def test_the_leader_survives_on_adaptabilidad_against_age_minus_four_and_then_ages(state, dice, alive, total):
    state.planets[ARRECIFE].size = 3
    roll = next_turn(state, leaders=dice).told(TRIKK, LeaderRolled)[0].roll
    assert (roll.total, roll.difficulty, state.empires[TRIKK].leader_alive) == (dice, -2, alive)
    assert total_importance(state, TRIKK) == total


def test_a_successor_takes_office_with_no_roll_at_age_one(state):
    state.empires[TRIKK].leader_alive = False
    opening = next_turn(state, leaders=-4)
    assert (opening.told(TRIKK, LeaderRolled), opening.told(TRIKK, LeaderSucceeded)) == (
        [],
        [LeaderSucceeded(2, to=TRIKK)],
    )
    assert (state.empires[TRIKK].leader_alive, state.empires[TRIKK].leader_age) == (True, 1)


def test_a_poor_planet_yields_nothing_and_has_no_importancia_but_takes_nothing_away(state):
    state.planets[ARRECIFE].resources = -6
    next_turn(state)
    assert (money(state)[TRIKK], total_importance(state, TRIKK)) == (10, 8 + 3)


def test_a_rebel_planet_goes_to_whoever_settled_it_after_it_stood_empty():
    state = galaxy(third=True)
    resolve(state, [(Bombard(ARRECIFE, TROSKUM), 4)])
    resurvey(state)
    resolve(state, [], [], [(Colonize(LEJOS, TROSKUM), 4)])
    state.planets[TROSKUM].owner, state.planets[TROSKUM].population = TRIKK, {THIRD: 3}
    state.planets[TROSKUM].converts = False
    next_turn(state, rebellions={TROSKUM: -2})
    assert state.planets[TROSKUM].owner == THIRD
