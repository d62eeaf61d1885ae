"""Missed turns, elimination and victory."""

import pytest

from astrolabio import Match, Refusal
from astrolabio.engine import Outcome
from astrolabio.games.imperios.events import EmpireFell, TurnClosed
from astrolabio.games.imperios.moves import (
    Accept,
    Bombard,
    DeclareAbsence,
    Invade,
    OfferTrade,
    Produce,
    Ready,
    Research,
)
from astrolabio.games.imperios.options import Options
from astrolabio.games.imperios.terms import Alliance, Attribute, Goods, Pact
from tests.games.imperios.helpers import (
    ARRECIFE,
    GAME,
    LEJOS,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    colony,
    everybody_passes,
    galaxy,
    match_from,
    next_turn,
    people,
    play,
    resolve,
)


def lone(state, planet):
    state.planets[planet].owner, state.planets[planet].population = None, {}


def test_a_missed_deadline_keeps_the_saved_orders(state):
    match = match_from(state)
    match.play(TRIKK, Produce(NIDO))
    match.expire()
    assert (
        match.view(TRIKK).ledger.production,
        match.view(TRIKK).ledger.missed,
        match.view(URSA).ledger.missed,
    ) == (1, 0, 1)


def test_only_two_missed_turns_running_eliminate(state):
    for idle in ([URSA], [], [URSA]):
        resolve(state, idle=idle)
    assert state.outcome is None
    assert resolve(state, idle=[URSA]).told(TRIKK, EmpireFell) == [EmpireFell(URSA, deserted=True)]
    assert (state.planets[OSERA].owner, people(state, OSERA)) == (None, {URSA: 5})


def test_notice_of_absence_excuses_that_many_turns(state, refused):
    assert refused(state, URSA, DeclareAbsence(11)) == "bad_absence"
    match = match_from(state)
    match.play(URSA, DeclareAbsence(2))
    for _ in range(4):
        assert match.outcome is None
        match.play(TRIKK, Ready())
        match.expire()
    assert match.outcome == Outcome((TRIKK,), "last_standing", (1, 2))


def test_an_absence_declared_on_the_site_becomes_one_notice_a_turn(state):
    play(state, URSA, GAME.excuse(state, URSA))
    assert GAME.excuse(state, URSA) is None
    resolve(state, idle=[URSA])
    next_turn(state)
    assert (state.empires[URSA].missed, GAME.excuse(state, URSA)) == (0, DeclareAbsence(1))


def test_a_deserters_planets_go_to_allies_and_faction_in_turn_the_most_important_first():
    state = galaxy(third=True)
    state.planets[YERMO] = colony("Yermo", 4, 5, 5, -1, 0, URSA, 1)
    state.alliances = [Alliance((TRIKK, URSA), Pact.MILITAR)]
    state.empires[URSA].faction = state.empires[THIRD].faction = 0
    state.empires[URSA].missed = 1
    resolve(state, idle=[URSA])
    first, second, third = (state.planets[planet].owner for planet in (OSERA, TROSKUM, YERMO))
    assert ({first, second}, third, state.alliances) == ({TRIKK, THIRD}, first, [])


def test_an_empire_that_is_out_neither_acts_nor_writes():
    state = galaxy(third=True, contact=True)
    resolve(state, [(Bombard(ARRECIFE, LEJOS), 4)], [], [Produce(LEJOS)])
    next_turn(state)
    assert (state.empires[THIRD].out, GAME.prompt(state).must, GAME.channels(state, THIRD)) == (
        True,
        (TRIKK, URSA),
        (),
    )
    with pytest.raises(Refusal, match="nothing to play"):
        match_from(state).play(THIRD, Ready())


def test_a_landless_empire_can_still_pass_and_a_traded_planet_saves_it():
    state = galaxy(third=True, contact=True)
    lone(state, LEJOS)
    assert Ready() in GAME.choices(state, THIRD)
    play(state, URSA, OfferTrade(THIRD, Goods(planets=(TROSKUM,))))
    play(state, THIRD, Accept(URSA, 1))
    resolve(state)
    assert not state.empires[THIRD].out


def test_the_last_empires_falling_together_is_a_draw(state):
    lone(state, NIDO)
    lone(state, OSERA)
    resolve(state, [(Invade(ARRECIFE, TROSKUM, 3), -4)], [(Research(TROSKUM, Attribute.FLOTA, True), 0)])
    assert state.outcome == Outcome((), "draw", (1, 1))


def test_the_survivors_of_the_last_faction_win():
    state = galaxy(third=True)
    state.empires[TRIKK].faction = state.empires[URSA].faction = 1
    resolve(state, [(Bombard(ARRECIFE, LEJOS), 4)])
    assert state.outcome == Outcome((TRIKK, URSA), "last_standing", (1, 1, 3))


@pytest.mark.parametrize(("faction", "winners"), [(None, (TRIKK,)), (0, (URSA, THIRD))])
def test_at_the_turn_limit_the_highest_importancia_wins_summed_per_faction(faction, winners):
    state = galaxy(third=True)
    state.turn_limit = 3
    state.empires[URSA].faction = state.empires[THIRD].faction = faction
    assert resolve(state).told(THIRD, TurnClosed) == [TurnClosed(3, (13, 11, 7))]
    assert state.outcome == Outcome(winners, "importance", (1, 2, 3) if winners == (TRIKK,) else (3, 1, 1))


def test_a_tie_in_importancia_is_a_shared_win(state):
    state.turn_limit, state.empires[URSA].leader_age = 3, 3
    resolve(state)
    assert state.outcome.winners == (TRIKK, URSA)


def test_the_host_extends_the_limit_by_blocks_of_five(state):
    state.turn_limit = 3
    match = match_from(state)
    match.correct(*GAME.host_corrections(match.state))
    everybody_passes(match)
    assert (match.outcome, match.view().turn_limit) == (None, 8)


def test_dos_bandos_has_no_limit_among_people():
    match = Match.new(GAME, preset="dos_bandos")
    assert (match.view().turn_limit, GAME.host_corrections(match.state)) == (None, ())
    assert GAME.among_bots(Options(turn_limit=None)).turn_limit == 30
    assert GAME.among_bots(Options()).turn_limit == 20


def test_whoever_resigns_ranks_behind_an_empire_that_fell_before_it():
    state = galaxy(third=True)
    state.planets[LEJOS].owner = None
    match = match_from(state)
    everybody_passes(match)
    match.resign(URSA)
    assert match.outcome == Outcome((TRIKK,), "last_standing", (1, 3, 2))
