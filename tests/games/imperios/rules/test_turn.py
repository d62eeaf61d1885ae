"""Rolls, the list of orders and the order in which things happen."""

from fractions import Fraction

import pytest

from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.games.imperios.events import ActionResolved, InitiativeRolled
from astrolabio.games.imperios.moves import (
    Bombard,
    Breed,
    ChooseRace,
    Colonize,
    Commerce,
    Defend,
    Explore,
    Invade,
    Levy,
    MoveOrder,
    Oppress,
    Produce,
    Ready,
    RemoveOrder,
    Research,
    Resume,
    SetOrders,
    Spy,
    Transport,
)
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.actions.initiative import INITIATIVE
from astrolabio.games.imperios.rules.actions.resolution import ACTION, subjects
from astrolabio.games.imperios.terms import Attribute, Mission
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONFIN,
    GAME,
    LEJOS,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    everybody_passes,
    faces,
    galaxy,
    match_from,
    money,
    people,
    play,
    resolve,
    supplied,
)


@pytest.mark.parametrize(
    ("difficulty", "ways"), [(-9, 80), (-1, 66), (0, 50), (1, 31), (2, 15), (3, 5), (4, 1), (9, 1)]
)
def test_odds_count_the_81_throws_and_never_reach_certainty(difficulty, ways):
    one = Fraction(1, 81)
    assert fudge.odds(0, difficulty) == (ways * one, one, (81 - ways) * one, one)
    assert fudge.odds(2, difficulty + 2).success == ways * one


def test_plus_four_always_succeeds_and_minus_four_always_fails():
    assert (fudge.judge(4, -9, 9), fudge.judge(-4, 9, -9)) == ("critical", "fumble")
    assert (fudge.judge(0, 1, 1), fudge.judge(-1, 1, 1)) == ("success", "failure")


def test_orders_can_change_until_everybody_is_ready(state):
    match = match_from(state)
    match.play(TRIKK, Ready())
    match.play(TRIKK, Commerce(NIDO))
    assert (match.waiting_for, match.prompt.may) == ([URSA], (TRIKK,))
    match.play(TRIKK, Resume())
    match.play(URSA, Ready())
    assert match.prompt.id == "orders-3"
    match.play(TRIKK, Ready())
    assert (match.prompt.id, match.waiting_for) == ("orders-4", [TRIKK, URSA])


def test_orders_can_be_reordered_and_removed(state, refused):
    one, two, three = Commerce(NIDO), Produce(NIDO), Defend(NIDO)
    play(state, TRIKK, SetOrders((one, two, three)))
    play(state, TRIKK, MoveOrder(2, 0))
    play(state, TRIKK, RemoveOrder(1))
    assert state.empires[TRIKK].orders == [three, two]
    assert {refused(state, TRIKK, move) for move in (RemoveOrder(-1), RemoveOrder(2), MoveOrder(0, 2))} == {
        "no_such_order"
    }


def test_a_list_is_paid_from_what_is_held_when_orders_open(state, refused):
    state.empires[TRIKK].money = 1
    assert refused(state, TRIKK, SetOrders((Commerce(NIDO), Defend(NIDO)))) == "no_money"
    pigs = Research(ARRECIFE, Attribute.FLOTA, guinea_pigs=True)
    state.empires[TRIKK].money = 8
    assert refused(state, TRIKK, SetOrders((Breed(ARRECIFE), pigs, pigs))) == "no_population"


def test_an_advance_does_not_serve_a_later_action_of_its_turn(state):
    turn = resolve(state, [(Research(NIDO, Attribute.COMERCIO), 3), (Commerce(ARRECIFE), 0)])
    assert (turn.results(TRIKK)[0], turn.roll(TRIKK, 1)) == ("success", (0, 0))


def test_first_actions_resolve_in_initiative_order_then_second_ones_and_defensas_before_all(state):
    turn = resolve(
        state,
        [Produce(NIDO), Produce(NIDO), Defend(NIDO)],
        [Produce(OSERA), Produce(OSERA)],
        first=(URSA, TRIKK),
    )
    sequence = [(action.empire, action.index) for action in turn.told(Onlooker.MASTER, ActionResolved)]
    assert sequence == [(TRIKK, 2), (URSA, 0), (TRIKK, 0), (URSA, 1), (TRIKK, 1)]


def test_initiative_ties_are_rolled_again_among_the_tied():
    # All three throw; Trikk and Ursa tie twice.
    dice = [supplied(INITIATIVE, None, "", sum(map(faces, (1, 1, 2, 0, 0, -2, 3)), ()))]
    match = match_from(galaxy(third=True), dice=dice)
    everybody_passes(match)
    assert match.events()[0].event == InitiativeRolled(3, (THIRD, URSA, TRIKK), ((2,), (1, 0, 3), (1, 0, -2)))


def test_the_lower_seat_does_not_win_every_contested_planet():
    firsts = []
    for seed in range(60):
        match = Match.new(GAME, 2, seed, position=galaxy())
        everybody_passes(match)
        firsts.append(match.events()[0].event.order[0])
    assert 18 <= firsts.count(TRIKK) <= 42


def test_reordering_buys_no_new_roll():
    orders = [Commerce(NIDO), Research(NIDO, Attribute.FLOTA), Breed(NIDO)]
    thrown = [
        {a.order: a.roll.faces for a in resolve(galaxy(), listed).actions(TRIKK)}
        for listed in (orders, orders[::-1])
    ]
    assert thrown[0] == thrown[1]


def test_an_order_keeps_its_supplied_dice_when_an_identical_one_before_it_is_not_rolled(state):
    state.planets[NIDO].population = {TRIKK: 6}
    orders = [Breed(NIDO), Colonize(NIDO, YERMO), Breed(NIDO)]
    state.empires[TRIKK].orders = orders
    dice = [
        supplied(ACTION, TRIKK, key, faces(total))
        for key, total in zip(subjects(orders), (-3, 0, 2), strict=True)
    ]
    match = match_from(state, dice=dice)
    everybody_passes(match)
    actions = [told.event for told in match.events(TRIKK) if isinstance(told.event, ActionResolved)]
    assert (actions[0].result, actions[2].roll.dice) == ("lost", 2)


def test_an_action_is_dropped_free_with_its_true_cause(state):
    state.empires[TRIKK].money = 2
    turn = resolve(
        state,
        [(Commerce(NIDO), -4), Explore(NIDO, YERMO)],
        [(Bombard(TROSKUM, ARRECIFE), 4)],
    )
    assert (turn.results(TRIKK)[1], turn.effects(TRIKK, 1), money(state)[TRIKK]) == (
        "dropped",
        ["no_money"],
        1,
    )
    for dice, cause in ((3, "no_population"), (4, "planet_lost")):
        state = galaxy()
        pigs = Research(ARRECIFE, Attribute.FLOTA, guinea_pigs=True)
        turn = resolve(state, [pigs], [(Bombard(TROSKUM, ARRECIFE), dice)], first=(URSA, TRIKK))
        assert (turn.results(TRIKK), turn.effects(TRIKK), money(state)[TRIKK]) == (["dropped"], [cause], 8)


def test_an_attack_on_a_planet_that_somebody_emptied_is_paid_and_lost(state):
    turn = resolve(state, [(Bombard(ARRECIFE, TROSKUM), 4), Invade(NIDO, TROSKUM, 2)])
    assert (turn.results(TRIKK)[1], turn.effects(TRIKK, 1)) == ("lost", ["target_empty"])
    assert (money(state)[TRIKK], people(state, NIDO), state.planets[TROSKUM].owner) == (5, {TRIKK: 3}, None)


def test_an_attack_goes_ahead_against_a_new_enemy_owner_but_not_against_a_friend():
    for faction, result in ((None, "success"), (0, "lost")):
        state = galaxy(third=True)
        state.empires[TRIKK].faction = state.empires[THIRD].faction = faction
        turn = resolve(
            state, [(Invade(NIDO, TROSKUM, 3), 3)], [Defend(TROSKUM)], [(Bombard(LEJOS, TROSKUM), 2)]
        )
        assert (turn.results(THIRD), money(state)[THIRD]) == ([result], 7)
        if result == "success":
            # Against the Trikk-tar's Flota, and with no help from the fallen defences.
            assert (turn.roll(THIRD), people(state, TROSKUM)) == ((2, 1), {TRIKK: 2})


def test_a_second_colony_fleet_neither_fights_nor_meets_the_first(state):
    turn = resolve(state, [(Colonize(ARRECIFE, YERMO), 3), (Colonize(NIDO, YERMO), 4)])
    assert (turn.results(TRIKK), turn.effects(TRIKK, 1)) == (["success", "lost"], ["target_own"])
    assert (state.planets[YERMO].owner, people(state, YERMO)) == (TRIKK, {TRIKK: 1})
    assert state.empires[TRIKK].contacts == []


def test_a_new_owner_cannot_act_from_a_planet_until_next_turn(state, refused):
    assert (
        refused(state, TRIKK, SetOrders((Invade(ARRECIFE, TROSKUM), Commerce(TROSKUM)))) == "not_your_planet"
    )


def test_the_home_bonus_is_only_for_the_original_owner(state):
    state.planets[ARRECIFE].home_of = URSA
    turn = resolve(state, [(Research(NIDO, Attribute.FLOTA), 0), (Research(ARRECIFE, Attribute.COMBATE), 0)])
    assert (turn.roll(TRIKK, 0)[0], turn.roll(TRIKK, 1)[0]) == (2, 1)


def test_mixed_species_count_as_the_action_starts_and_not_in_global_actions(state):
    state.planets[ARRECIFE].population = {TRIKK: 2, URSA: 1}
    state.planets[NIDO].population = {TRIKK: 4, URSA: 1}
    pigs = Research(ARRECIFE, Attribute.FLOTA, guinea_pigs=True)
    turn = resolve(state, [(pigs, 0), (Commerce(ARRECIFE), 0), (Levy((NIDO,)), 0)])
    assert [turn.roll(TRIKK, index)[0] for index in range(3)] == [1 + 1 - 1, 0, 0]


def test_spending_the_last_population_loses_the_planet_and_the_action_goes_ahead(state):
    turn = resolve(state, [(Invade(ARRECIFE, TROSKUM, 3), 2), Commerce(ARRECIFE)])
    assert (state.planets[ARRECIFE].owner, state.planets[TROSKUM].owner) == (None, TRIKK)
    assert turn.results(TRIKK) == ["success", "dropped"]


@pytest.mark.parametrize(
    ("cells", "cost", "added"),
    [(1, 1, 0), (3, 1, 0), (4, 2, 1), (6, 2, 1), (7, 3, 2), (8, 3, 2), (9, 4, 3), (10, 4, 3)],
)
def test_distance_adds_cost_and_difficulty_and_has_no_diagonals(state, cells, cost, added):
    state.planets[YERMO].x, state.planets[YERMO].y = 2 + cells // 2, 2 + cells - cells // 2
    turn = resolve(state, [(Colonize(NIDO, YERMO), 0)])
    assert (turn.roll(TRIKK)[1], money(state)[TRIKK]) == (1 + added, 8 - cost)


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (Explore(NIDO, CONFIN), "out_of_range"),
        (Commerce(OSERA), "not_your_planet"),
        (Commerce(-1), "no_such_planet"),
        (Explore(NIDO, 99), "no_such_planet"),
        (Explore(NIDO, NIDO), "same_planet"),
        (Colonize(NIDO, TROSKUM), "occupied"),
        (Colonize(NIDO, ARRECIFE), "occupied"),
        (Colonize(NIDO, YERMO, species=7), "no_such_species"),
        (Invade(NIDO, YERMO), "no_enemy_there"),
        (Bombard(NIDO, ARRECIFE), "no_enemy_there"),
        (Invade(NIDO, TROSKUM, 0), "at_least_one"),
        (Invade(NIDO, TROSKUM, 6), "no_population"),
        (Invade(NIDO, TROSKUM, 2, levies=1), "no_levies"),
        (Invade(NIDO, TROSKUM, 2, levies=-1), "no_levies"),
        (Spy(NIDO, TROSKUM, (Mission.AGENDA,)), "two_missions"),
        (Spy(NIDO, TROSKUM, (Mission.AGENDA, Mission.AGENDA)), "two_missions"),
        (Spy(NIDO, YERMO, (Mission.AGENDA, Mission.STEAL)), "no_enemy_there"),
        (Transport(NIDO, ARRECIFE, 2), "no_room"),
        (Transport(NIDO, ARRECIFE, -1), "at_least_one"),
        (Transport(NIDO, TROSKUM), "no_permit"),
        (Commerce(NIDO, production=1), "no_production"),
        (Commerce(NIDO, production=-1), "no_production"),
        (Research(NIDO, Attribute.FLOTA, name="x" * 31), "bad_name"),
        (Levy(()), "choose_planets"),
        (Levy((NIDO, NIDO)), "choose_planets"),
        (Oppress((NIDO,), (NIDO, ARRECIFE)), "who_pays"),
        (Oppress((NIDO,), (NIDO,)), "who_pays"),
        (ChooseRace("hive"), "race_is_set"),
        (Resume(), "not_ready"),
    ],
)
def test_an_illegal_order_is_refused(state, refused, order, code):
    assert refused(state, TRIKK, order) == code
