"""R11, and how a long game's state stays small."""

import msgspec
import pytest
from msgspec.structs import replace

from astrolabio.games.imperios.moves import Invade, OfferTrade, Research, Spy
from astrolabio.games.imperios.terms import Attribute, Goods, Mission
from tests.games.imperios.helpers import (
    ARRECIFE,
    LASERS,
    NIDO,
    SAILS,
    TRIKK,
    TROSKUM,
    URSA,
    everybody_passes,
    galaxy,
    match_from,
    next_turn,
    play,
    resolve,
)

STEAL = (Mission.STEAL, Mission.AGENDA)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("field", "wanted"), [(Attribute.COMBATE, LASERS), (Attribute.CIENCIA, SAILS)])
@pytest.mark.parametrize("order", [Spy(ARRECIFE, TROSKUM, STEAL), Invade(ARRECIFE, TROSKUM)])
def test_spies_and_invaders_copy_from_the_field_that_they_prefer(state, order, field, wanted, seed):
    state.empires[URSA].advances = [LASERS, SAILS]
    resolve(state, [(replace(order, prefers=field), 3)], seed=seed)
    assert state.empires[TRIKK].advances == [wanted]


def test_a_preference_that_cannot_be_met_takes_another_advance(state):
    state.empires[URSA].advances = [LASERS]
    resolve(state, [(Spy(ARRECIFE, TROSKUM, STEAL, prefers=Attribute.COMERCIO), 3)])
    assert state.empires[TRIKK].advances == [LASERS]


def test_a_copied_advance_does_not_raise_this_turns_research_difficulty(state):
    state.empires[URSA].advances = [SAILS]
    research = (Research(NIDO, Attribute.CIENCIA), 3)
    turn = resolve(state, [(Invade(ARRECIFE, TROSKUM), 3), research, research])
    assert ("copied" in turn.effects(TRIKK), turn.roll(TRIKK, 1)[1], turn.roll(TRIKK, 2)[1]) == (True, 3, 4)


@pytest.mark.parametrize(("lifespan", "kept"), [(None, [LASERS]), (4, [LASERS]), (3, [])])
def test_an_old_advance_keeps_its_level_and_leaves_the_lists(lifespan, kept):
    state = galaxy(contact=True)
    state.advance_lifespan, state.empires[TRIKK].advances = lifespan, [LASERS]
    play(state, TRIKK, OfferTrade(URSA, Goods(advances=("lasers",))))
    next_turn(state)
    assert (state.empires[TRIKK].advances, state.empires[URSA].shown.get(TRIKK, [])) == (kept, kept)
    assert (len(state.offers), state.empires[TRIKK].attributes[Attribute.COMBATE]) == (len(kept), 1)


def test_the_state_of_a_long_game_stops_growing_and_offers_keep_counting():
    state = galaxy(contact=True)
    state.turn_limit, state.advance_lifespan = 200, 20
    match, sizes = match_from(state), {}
    while match.state.turn < 100:
        match.play(TRIKK, OfferTrade(URSA, Goods(1)))
        match.play(TRIKK, Research(NIDO, Attribute.CIENCIA))
        everybody_passes(match)
        sizes[match.state.turn] = len(msgspec.json.encode(match.state))
    assert match.state.offers[-1].number == 97
    assert sizes[100] < 1.15 * sizes[30]
