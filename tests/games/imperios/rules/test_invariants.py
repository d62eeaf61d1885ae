"""Whatever is played, the galaxy stays one that the rules allow."""

from contextlib import suppress

import pytest

from astrolabio import Match
from astrolabio.engine import Dice, Refusal
from astrolabio.games.imperios.moves import OfferTrade
from astrolabio.games.imperios.rules.orders.legality import check_list
from astrolabio.games.imperios.terms import Goods
from tests.games.imperios.helpers import CONTENT, GAME


def a_wild_trade(state, seat, luck):
    """The choices sample only the sale of an advance."""
    other = luck.pick(state.empires[seat].contacts)

    def goods(giver, taker):
        ports = state.planets_of(taker)
        landing = luck.pick(ports) if ports and luck.chance(30) else None
        planets = tuple(luck.sample(state.planets_of(giver), luck.chance(40)))
        return Goods(luck.between(0, 2), (), planets, int(landing is not None), landing)

    return OfferTrade(other, goods(seat, other), goods(other, seat))


def check(state):
    for index, planet in enumerate(state.planets):
        assert planet.levels <= planet.size
        assert all(levels > 0 for levels in planet.population.values())
        if planet.owner is not None:
            owner = state.empires[planet.owner]
            assert (bool(planet.population), owner.out, index in owner.reports) == (True, False, False)
    for seat, each in enumerate(state.empires):
        assert each.money >= 0
        assert len({advance.id for advance in each.advances}) == len(each.advances)
        assert all(seat in state.empires[other].contacts for other in each.contacts)
        check_list(state, CONTENT, seat, each.orders)


@pytest.mark.parametrize("seed", range(4))
def test_no_play_breaks_the_galaxy(seed):
    match = Match.new(GAME, 4, seed, {"factions": (2, None)[seed % 2], "turn_limit": 14})
    luck = Dice(seed).draw("play")
    while match.outcome is None:
        seat = luck.pick(match.waiting_for)
        if match.state.turn and match.state.empires[seat].contacts and luck.chance(30):
            with suppress(Refusal):
                match.play(seat, a_wild_trade(match.state, seat, luck))
        else:
            match.play(seat, match.hint(seat, luck.pick(("random", "random", "heuristic"))))
        check(match.state)
