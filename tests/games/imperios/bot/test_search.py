"""What the search bot does differently from the heuristic."""

import pytest

from astrolabio import Match
from astrolabio.bots.foresight import foresight_of
from astrolabio.engine import Sight
from astrolabio.games.imperios.bot.strategist import Strategist
from astrolabio.games.imperios.moves import DesignRace, Invade, Ready
from astrolabio.games.imperios.rules.orders.legality import check_list
from astrolabio.games.imperios.terms import Attribute, Raid, Sounding
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONTENT,
    GAME,
    NIDO,
    OSERA,
    TRIKK,
    TROSKUM,
    URSA,
    galaxy,
    play,
)

FORESIGHT = foresight_of(GAME)


def sight(state, seed=0):
    return Sight(GAME, state, TRIKK, seed, 0)


def test_its_invaders_ask_for_an_advance_in_combate(state):
    invasions = [order for order in FORESIGHT.usual(sight(state)).orders if isinstance(order, Invade)]
    assert {order.prefers for order in invasions} == {Attribute.COMBATE}


def test_it_invades_first_the_planet_that_could_invade_it(state):
    outlook = Strategist(GAME.view(state, TRIKK), CONTENT)
    assert outlook.urgency(Invade(ARRECIFE, OSERA)) > outlook.urgency(Invade(ARRECIFE, TROSKUM))


def test_with_no_enemy_in_sight_it_does_not_search():
    seen = sight(galaxy(known=False))
    assert not FORESIGHT.candidates(seen, FORESIGHT.usual(seen))


def test_an_imagined_rival_has_given_legal_orders_and_the_turn_closes_on_them(state):
    state.empires[URSA].ready = True
    world = FORESIGHT.guess(sight(state))
    assert world.empires[URSA].orders
    check_list(world, CONTENT, URSA, world.empires[URSA].orders)
    for seat in (TRIKK, URSA):
        play(world, seat, Ready())
    assert world.turn == state.turn + 1


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_rival_has_the_defence_last_met_and_at_most_two_levels_more_a_turn(state, seed):
    state.empires[TRIKK].soundings = [Sounding(URSA, "invade", 9, state.turn - 1)]
    levels = FORESIGHT.guess(sight(state, seed)).empires[URSA].attributes
    assert 9 <= levels[Attribute.COMBATE] + levels[Attribute.FLOTA] <= 11


def test_an_imagined_rival_knows_the_planet_that_it_attacked(state):
    assert NIDO not in FORESIGHT.guess(sight(galaxy(known=False))).empires[URSA].reports
    state = galaxy(known=False)
    state.empires[TRIKK].raids = [Raid(2, URSA, OSERA, NIDO)]
    assert NIDO in FORESIGHT.guess(sight(state)).empires[URSA].reports


def test_losing_a_planet_is_worse_than_keeping_it(state):
    before = FORESIGHT.worth(state, TRIKK)
    state.planets[ARRECIFE].owner = URSA
    assert FORESIGHT.worth(state, TRIKK) < before


@pytest.mark.parametrize("balanced", [True, False])
def test_it_designs_a_race_only_where_levels_have_no_prices(balanced):
    match = Match.new(GAME, 2, 1, {"balanced": balanced})
    match.play(0, move := match.hint(0, "search"))
    assert isinstance(move, DesignRace) != balanced
