"""Bombardear, Colonizar, Invadir and Transportar, and the planets' traits."""

import pytest

from astrolabio.games.imperios.events import Fumbled, IncomeCollected
from astrolabio.games.imperios.moves import (
    Bombard,
    Colonize,
    Commerce,
    Invade,
    Research,
    SetOrders,
    Spy,
    Transport,
)
from astrolabio.games.imperios.terms import NATIVES, Attribute, Mission
from tests.games.imperios.helpers import (
    ARRECIFE,
    LASERS,
    NIDO,
    OSERA,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    money,
    next_turn,
    people,
    play,
    resolve,
    resurvey,
)


@pytest.mark.parametrize(("dice", "left"), [(-4, 10), (-2, 10), (-1, 9), (2, 7), (4, 2)])
def test_bombardment_kills_its_degree_at_least_one_and_three_more_on_a_critical(state, dice, left):
    state.planets[TROSKUM].size, state.planets[TROSKUM].population = 10, {URSA: 10}
    turn = resolve(state, [(Bombard(ARRECIFE, TROSKUM), dice)])
    assert people(state, TROSKUM) == {URSA: left}
    assert bool(turn.told(URSA, Fumbled)) == (dice == -4)


@pytest.mark.parametrize(
    ("named", "left"), [(None, {URSA: 2, TRIKK: 1}), (URSA, {URSA: 1, TRIKK: 2}), (TRIKK, {URSA: 3})]
)
def test_bombs_fall_on_the_named_species_or_else_the_most_numerous_and_foreign_on_a_tie(state, named, left):
    state.planets[OSERA].population = {URSA: 3, TRIKK: 2}
    resolve(state, [(Bombard(ARRECIFE, OSERA, species=named), 3)])
    assert people(state, OSERA) == left


@pytest.mark.parametrize(("dice", "settlers"), [(-4, 0), (1, 0), (2, 1), (4, 2)])
def test_a_colony_starts_with_one_or_two_on_a_critical_and_is_always_paid(state, dice, settlers):
    turn = resolve(state, [(Colonize(ARRECIFE, YERMO), dice)])
    assert (state.planets[YERMO].levels, state.planets[YERMO].owner) == (
        settlers,
        TRIKK if settlers else None,
    )
    assert (money(state)[TRIKK], people(state, ARRECIFE)) == (7, {TRIKK: 2})
    assert bool(turn.told(URSA, Fumbled)) == (dice == -4)


def test_a_colony_gives_one_more_action_next_turn_and_holds_no_more_than_its_size(state, refused):
    state.planets[YERMO].size = 1
    resolve(state, [(Colonize(ARRECIFE, YERMO), 4)])
    assert people(state, YERMO) == {TRIKK: 1}
    next_turn(state)
    play(state, TRIKK, SetOrders((Commerce(YERMO),) * 4))
    assert refused(state, TRIKK, Commerce(YERMO)) == "no_actions_left"


@pytest.mark.parametrize(("named", "settlers"), [(None, {TRIKK: 1}), (URSA, {URSA: 1})])
def test_colonists_are_the_empires_own_unless_named_and_keep_their_species(state, named, settlers):
    state.planets[ARRECIFE].population = {TRIKK: 1, URSA: 3}
    resolve(state, [(Colonize(ARRECIFE, YERMO, named), 3)])
    assert people(state, YERMO) == settlers


def test_other_costs_fall_on_foreigners_first(state):
    state.planets[NIDO].population = {TRIKK: 4, URSA: 1}
    resolve(state, [(Research(NIDO, Attribute.FLOTA, guinea_pigs=True), 0)])
    assert people(state, NIDO) == {TRIKK: 3}


def big_troskum(state, levels, size=10):
    state.planets[TROSKUM].size, state.planets[TROSKUM].population = size, {URSA: levels}
    state.empires[URSA].advances = [LASERS]


def test_extra_troops_count_in_the_test_for_taking_the_planet(state):
    big_troskum(state, 4)
    turn = resolve(state, [(Invade(ARRECIFE, TROSKUM, 2), 0)])
    assert turn.roll(TRIKK) == (3, 1)
    assert (state.planets[TROSKUM].owner, people(state, TROSKUM)) == (TRIKK, {TRIKK: 2, URSA: 2})


def test_an_invasion_that_does_not_take_the_planet_loses_its_troops_and_wins_no_advance(state):
    big_troskum(state, 5)
    resolve(state, [(Invade(ARRECIFE, TROSKUM, 2), 0)])
    assert (state.planets[TROSKUM].owner, people(state, TROSKUM)) == (URSA, {URSA: 3})
    assert (people(state, ARRECIFE), state.empires[TRIKK].advances) == ({TRIKK: 1}, [])


def test_critical_invasion_takes_the_planet_whatever_its_population(state):
    big_troskum(state, 10)
    state.empires[URSA].attributes[Attribute.FLOTA] = 9
    resolve(state, [(Invade(ARRECIFE, TROSKUM), 4)])
    assert (state.planets[TROSKUM].owner, people(state, TROSKUM)) == (TRIKK, {TRIKK: 1, URSA: 9})


def test_conquest_copies_an_advance_that_the_loser_keeps(state):
    big_troskum(state, 1)
    resolve(state, [(Invade(ARRECIFE, TROSKUM), 0)])
    assert state.empires[TRIKK].advances == state.empires[URSA].advances == [LASERS]
    assert state.empires[TRIKK].attributes[Attribute.COMBATE] == 2


def test_a_planet_left_empty_is_taken_even_with_negative_combate(state):
    state.empires[TRIKK].attributes[Attribute.COMBATE] = -1
    resolve(state, [(Invade(ARRECIFE, TROSKUM), 3)])
    assert (state.planets[TROSKUM].owner, people(state, TROSKUM)) == (TRIKK, {TRIKK: 1})


@pytest.mark.parametrize(("troops", "left"), [(3, {TRIKK: 3, URSA: 1}), (5, {TRIKK: 4})])
def test_population_over_the_size_is_lost_the_conquered_first(state, troops, left):
    big_troskum(state, 4, size=4)
    resolve(state, [(Invade(NIDO, TROSKUM, troops), -3)])
    assert people(state, TROSKUM) == left


def test_an_invasion_fumble_is_public_and_paid(state):
    turn = resolve(state, [(Invade(NIDO, TROSKUM, 4), -4)])
    assert turn.told(URSA, Fumbled) == [Fumbled(TRIKK, "invade")]
    assert (people(state, NIDO), people(state, TROSKUM), money(state)[TRIKK]) == ({TRIKK: 1}, {URSA: 2}, 6)


def test_transport_costs_one_more_for_each_extra_level_and_keeps_the_species(state):
    state.planets[NIDO].population, state.planets[ARRECIFE].population = {TRIKK: 4, URSA: 1}, {TRIKK: 1}
    resolve(state, [Transport(NIDO, ARRECIFE, 3)])
    assert (money(state)[TRIKK], people(state, ARRECIFE)) == (5, {TRIKK: 3, URSA: 1})


@pytest.mark.parametrize("first", [(TRIKK, URSA), (URSA, TRIKK)])
def test_passengers_are_lost_with_the_planet_that_they_sail_to(state, first):
    resolve(state, [Transport(NIDO, ARRECIFE)], [(Bombard(TROSKUM, ARRECIFE), 4)], first=first)
    assert (people(state, NIDO), people(state, ARRECIFE), money(state)[TRIKK]) == ({TRIKK: 4}, {}, 7)


def with_trait(state, planet, trait):
    state.planets[planet].traits = (trait,)
    resurvey(state)


def test_a_monster_destroys_colony_fleets_until_a_bombardment_against_flota_0_succeeds(state):
    with_trait(state, YERMO, "monster")
    fleet, hunt = (Colonize(ARRECIFE, YERMO), 4), Bombard(ARRECIFE, YERMO)
    turn = resolve(state, [(hunt, -2), fleet])
    assert (turn.roll(TRIKK), turn.effects(TRIKK, 1), people(state, ARRECIFE)) == (
        (-1, 0),
        ["devoured"],
        {TRIKK: 2},
    )
    resolve(state, [(hunt, -1), fleet])
    assert (state.planets[YERMO].owner, state.planets[YERMO].traits) == (TRIKK, ())


def test_natives_are_invaded_with_all_attributes_0_and_never_colonised(state, refused):
    state.planets[YERMO].population = {NATIVES: 3}
    with_trait(state, YERMO, "natives")
    assert refused(state, TRIKK, Colonize(NIDO, YERMO)) == "occupied"
    assert resolve(state, [(Invade(ARRECIFE, YERMO), 0)]).roll(TRIKK) == (2, 0)
    assert (state.planets[YERMO].owner, people(state, YERMO)) == (TRIKK, {NATIVES: 1, TRIKK: 1})


@pytest.mark.parametrize(("trait", "advances", "purse"), [("artefacts", 1, 7), ("derelict", 0, 13)])
def test_the_first_to_hold_artefacts_or_a_wreck_takes_the_prize(state, trait, advances, purse):
    with_trait(state, YERMO, trait)
    resolve(state, [(Colonize(ARRECIFE, YERMO), 3)])
    assert (len(state.empires[TRIKK].advances), money(state)[TRIKK], state.planets[YERMO].traits) == (
        advances,
        purse,
        (),
    )


@pytest.mark.parametrize(
    ("planet", "trait", "order", "total"),
    [
        (ARRECIFE, "anomaly", Research(ARRECIFE, Attribute.FLOTA), 2),
        (ARRECIFE, "gate", Invade(ARRECIFE, TROSKUM), 3),
        (TROSKUM, "rings", Bombard(ARRECIFE, TROSKUM), 0),
        (TROSKUM, "nebula", Spy(ARRECIFE, TROSKUM, (Mission.AGENDA, Mission.STEAL)), -2),
    ],
)
def test_traits_modify_rolls_from_and_against_their_planet(state, planet, trait, order, total):
    with_trait(state, planet, trait)
    assert resolve(state, [(order, 0)]).roll(TRIKK)[0] == total


@pytest.mark.parametrize(
    ("trait", "levels", "income"), [("spores", 4, 3), ("flares", 2, 3), ("crystals", 3, 5)]
)
def test_traits_modify_growth_and_income(state, trait, levels, income):
    with_trait(state, ARRECIFE, trait)
    state.planets[ARRECIFE].population = {TRIKK: 1}
    assert next_turn(state).told(TRIKK, IncomeCollected)[0].income == income
    assert people(state, ARRECIFE) == {TRIKK: levels}
