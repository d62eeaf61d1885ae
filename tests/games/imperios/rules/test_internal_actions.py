"""Comercio, Defensas, Investigación, Reproducción and Producción."""

import pytest

from astrolabio.engine import Onlooker
from astrolabio.games.imperios.events import Fumbled, IncomeCollected
from astrolabio.games.imperios.moves import (
    Bombard,
    Breed,
    Colonize,
    Commerce,
    Defend,
    Invade,
    MoveOrder,
    Produce,
    Research,
    SetOrders,
    Spy,
)
from astrolabio.games.imperios.terms import Attribute, Levels, Mission
from tests.games.imperios.helpers import (
    ARRECIFE,
    NIDO,
    OSERA,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    importance,
    money,
    next_turn,
    people,
    play,
    resolve,
)


def test_critical_commerce_yields_at_least_two(state):
    state.planets[ARRECIFE].resources = -7
    resolve(state, [(Commerce(ARRECIFE), 4)])
    assert money(state)[TRIKK] == 10


def test_a_commerce_fumble_is_public_and_takes_nothing_from_the_penniless(state):
    state.empires[TRIKK].money = 0
    turn = resolve(state, [(Commerce(NIDO), -4)])
    assert (money(state)[TRIKK], turn.told(Onlooker.SPECTATOR, Fumbled)) == (0, [Fumbled(TRIKK, "commerce")])


@pytest.mark.parametrize(
    ("order", "undefended"),
    [
        (Bombard(ARRECIFE, TROSKUM), 1),
        (Invade(ARRECIFE, TROSKUM), 2),
        (Spy(ARRECIFE, TROSKUM, (Mission.AGENDA, Mission.STEAL)), 0),
    ],
)
def test_defensas_stack_against_every_hostile_action_for_one_turn(state, order, undefended):
    turn = resolve(state, [(order, -3)], [Commerce(OSERA), Defend(TROSKUM), Defend(TROSKUM)])
    assert turn.roll(TRIKK)[0] == -3 + undefended - 2
    next_turn(state)
    assert resolve(state, [(order, -3)]).roll(TRIKK)[0] == -3 + undefended


@pytest.mark.parametrize(
    ("extra", "levels"), [(None, Levels(3, 1, 0, 1)), (Attribute.ESPIONAJE, Levels(2, 1, 0, 1, espionaje=1))]
)
def test_critical_research_is_one_advance_with_two_levels(state, extra, levels):
    resolve(state, [(Research(NIDO, Attribute.COMBATE, extra_field=extra, name="Rayos"), 4)])
    trikk = state.empires[TRIKK]
    assert (Levels.of(trikk.attributes), [advance.name for advance in trikk.advances]) == (levels, ["Rayos"])


def test_every_successful_research_makes_a_new_advance(state):
    resolve(state, [(Research(NIDO, Attribute.ESPIONAJE), 3)] * 2)
    one, other = state.empires[TRIKK].advances
    assert one.id != other.id
    assert one.title != other.title


@pytest.mark.parametrize(
    ("face", "damage"),
    [
        (1, lambda state: people(state, NIDO) == {TRIKK: 4}),
        (2, lambda state: money(state)[TRIKK] == 8 - 1 - 2),
        (3, lambda state: state.planets[NIDO].resources == 0),
        (4, lambda state: state.planets[NIDO].habitability == -1),
        (5, lambda state: state.empires[TRIKK].setbacks == [Attribute.COMERCIO]),
        (6, lambda state: importance(state)[TRIKK] == 11),
    ],
)
def test_a_research_fumble_is_public_and_rolls_a_catastrophe(state, face, damage):
    turn = resolve(state, [(Research(NIDO, Attribute.COMERCIO), -4)], also={"catastrophe": [face - 1]})
    assert damage(state)
    assert turn.told(URSA, Fumbled) == [Fumbled(TRIKK, "research")]


def test_a_setback_lasts_exactly_the_next_turn(state):
    resolve(state, [(Research(NIDO, Attribute.COMERCIO), -4)], also={"catastrophe": [4]})
    assert next_turn(state).told(TRIKK, IncomeCollected)[0].income == 1
    assert resolve(state, [(Commerce(ARRECIFE), 0)]).roll(TRIKK)[0] == -1
    assert next_turn(state).told(TRIKK, IncomeCollected)[0].income == 3


@pytest.mark.parametrize(("dice", "levels"), [(-4, 1), (-2, 2), (-1, 3), (0, 3), (2, 5), (4, 9)])
def test_breeding_adds_the_degree_of_success_and_a_critical_fills_the_planet(state, dice, levels):
    state.planets[ARRECIFE].size, state.planets[ARRECIFE].population = 9, {TRIKK: 2}
    turn = resolve(state, [(Breed(ARRECIFE), dice)])
    assert (people(state, ARRECIFE), money(state)[TRIKK]) == ({TRIKK: levels}, 8)
    assert bool(turn.told(URSA, Fumbled)) == (dice == -4)


def test_a_breeding_fumble_leaves_at_least_one_and_births_stop_at_the_size(state):
    state.planets[ARRECIFE].population = {TRIKK: 1}
    resolve(state, [(Breed(ARRECIFE), -4), (Breed(NIDO), 3)])
    assert (people(state, ARRECIFE), people(state, NIDO)) == ({TRIKK: 1}, {TRIKK: 6})


def test_breeding_needs_room_which_an_earlier_order_can_make(state, refused):
    state.planets[NIDO].population = {TRIKK: 6}
    assert refused(state, TRIKK, Breed(NIDO)) == "planet_full"
    play(state, TRIKK, SetOrders((Colonize(NIDO, YERMO), Breed(NIDO))))
    assert refused(state, TRIKK, MoveOrder(1, 0)) == "planet_full"


def test_the_newborn_arrive_too_late_to_save_a_planet(state):
    resolve(state, [(Breed(ARRECIFE), 4)], [(Bombard(TROSKUM, ARRECIFE), 4)])
    assert (state.planets[ARRECIFE].owner, people(state, ARRECIFE)) == (None, {})


def test_production_points_stack_next_turn_and_then_lapse(state, refused):
    resolve(state, [Produce(NIDO)] * 3)
    assert money(state)[TRIKK] == 5
    next_turn(state)
    assert refused(state, TRIKK, SetOrders((Commerce(NIDO, 2), Commerce(NIDO, 2)))) == "no_production"
    assert resolve(state, [(Commerce(ARRECIFE, production=2), 0)]).roll(TRIKK) == (2, 0)
    next_turn(state)
    assert refused(state, TRIKK, Commerce(NIDO, production=1)) == "no_production"
