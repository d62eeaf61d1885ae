"""Seven turns worked out by hand from the rules."""

from astrolabio.games.imperios.moves import (
    Bombard,
    Colonize,
    Commerce,
    Defend,
    Invade,
    Research,
    SetOrders,
    Spy,
    Transport,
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
    resolve,
)


def test_colony_race(state):
    turn = resolve(
        state, [(Colonize(ARRECIFE, YERMO), 4)], [(Colonize(TROSKUM, YERMO), 3)], first=(URSA, TRIKK)
    )
    assert (turn.results(TRIKK), turn.results(URSA), turn.roll(URSA)) == (["lost"], ["success"], (2, 2))
    assert (money(state), importance(state)) == ([7, 4], [12, 14])
    assert state.planets[YERMO].owner == URSA
    assert [people(state, p) for p in (YERMO, TROSKUM, ARRECIFE)] == [{URSA: 1}, {URSA: 1}, {TRIKK: 2}]


def test_covert_war(state):
    missions = (Mission.TERRORISM, Mission.ASSASSINATION)
    turn = resolve(state, [(Bombard(ARRECIFE, OSERA, boost=True), 2), (Spy(ARRECIFE, TROSKUM, missions), 1)])
    assert (turn.results(TRIKK), turn.roll(TRIKK, 0), turn.roll(TRIKK, 1)) == (
        ["success"] * 2,
        (4, 2),
        (1, 1),
    )
    assert (money(state)[TRIKK], importance(state)[URSA]) == (2, 7)
    assert (people(state, OSERA), people(state, TROSKUM)) == ({URSA: 3}, {URSA: 1})


def test_invasion(state):
    turn = resolve(state, [(Invade(NIDO, TROSKUM, 3), 0)], [(Commerce(TROSKUM), 1), Defend(TROSKUM)])
    assert (turn.results(TRIKK), turn.roll(TRIKK)) == (["success"], (4, 2))
    assert turn.results(URSA) == ["dropped", "success"]
    assert (money(state), importance(state)) == ([6, 4], [14, 8])
    assert state.planets[TROSKUM].owner == TRIKK
    assert (people(state, TROSKUM), people(state, NIDO)) == ({TRIKK: 3}, {TRIKK: 2})


def test_next_turn(state):
    resolve(state, [Transport(NIDO, ARRECIFE, 1)])
    assert (money(state), people(state, NIDO), people(state, ARRECIFE)) == ([7, 6], {TRIKK: 4}, {TRIKK: 4})
    next_turn(state)
    assert money(state) == [10, 11]
    assert [people(state, p) for p in range(4)] == [{TRIKK: 5}, {TRIKK: 4}, {URSA: 6}, {URSA: 3}]


def test_research(state):
    combate, flota = Research(NIDO, Attribute.COMBATE), Research(ARRECIFE, Attribute.FLOTA, guinea_pigs=True)
    turn = resolve(state, [(combate, 1), (combate, 1), (flota, 1)])
    assert turn.results(TRIKK) == ["success", "failure", "success"]
    assert [turn.roll(TRIKK, index) for index in range(3)] == [(3, 3), (3, 4), (3, 3)]
    assert Levels.of(state.empires[TRIKK].attributes) == Levels(combate=2, flota=2, ciencia=1)
    assert (money(state)[TRIKK], people(state, ARRECIFE)) == (5, {TRIKK: 1})


def test_too_many_orders(state, refused):
    assert refused(state, TRIKK, SetOrders((Commerce(NIDO),) * 4)) == "no_actions_left"


def test_trade(state):
    turn = resolve(
        state,
        [(Commerce(NIDO), 2), (Commerce(ARRECIFE), -2), (Commerce(ARRECIFE), 4)],
        [(Commerce(OSERA), -4)],
    )
    assert turn.results(TRIKK) == ["success", "failure", "critical"]
    assert [turn.roll(TRIKK, index) for index in range(3)] == [(4, 0), (-2, 0), (4, 0)]
    assert (turn.results(URSA), turn.roll(URSA)) == (["fumble"], (-1, 0))
    assert (money(state), importance(state)) == ([23, 5], [13, 11])
