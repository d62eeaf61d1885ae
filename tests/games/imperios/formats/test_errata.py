"""Each erratum recognises the steps that release 1 played otherwise, and no others."""

import pytest

from astrolabio.engine import Replayed
from astrolabio.engine.codec import clone
from astrolabio.engine.records.record import Expired
from astrolabio.games.imperios.moves import Accept, Invade, OfferTrade, Research
from astrolabio.games.imperios.terms import Attribute, Goods
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONTENT,
    GAME,
    LASERS,
    NIDO,
    SAILS,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    galaxy,
    next_turn,
    play,
    resolve,
)


def windfall(state, changed):
    state.empires[URSA].advances = [SAILS if changed else LASERS]
    return resolve(state, [(Invade(ARRECIFE, TROSKUM), 3), Research(NIDO, Attribute.CIENCIA)])


def rebellion(state, changed):
    planet = state.planets[TROSKUM]
    planet.owner, planet.population, planet.converts = TRIKK, {URSA: 3}, False
    planet.ruins_of = THIRD if changed else URSA
    return next_turn(state, rebellions={TROSKUM: -2})


def trade(state, changed):
    play(state, TRIKK, OfferTrade(URSA, Goods(population=1, landing=TROSKUM) if changed else Goods(1)))
    return play(state, URSA, Accept(TRIKK, 1))


@pytest.mark.parametrize("changed", [True, False])
@pytest.mark.parametrize(
    ("erratum", "step"),
    [("research_difficulty", windfall), ("rebel_heir", rebellion), ("traded_population", trade)],
)
def test_an_erratum_knows_the_step_that_now_plays_otherwise(erratum, step, changed):
    state = galaxy(third=True, contact=True)
    before = clone(state)
    events = tuple(entry.event for entry in step(state, changed).entries)
    replayed = Replayed(CONTENT, before, Expired(), state, events, None)
    assert [each.id for each in GAME.errata if each.changes(replayed)] == [erratum] * changed
