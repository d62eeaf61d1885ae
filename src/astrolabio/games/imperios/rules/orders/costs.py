"""What each action costs, and what a list of orders leaves to spend (R2)."""

from collections import Counter
from collections.abc import Iterable

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import Band
from astrolabio.games.imperios.moves import External, Order
from astrolabio.games.imperios.rules.galaxy import species
from astrolabio.games.imperios.rules.galaxy.planets import distance
from astrolabio.games.imperios.state import People, State
from astrolabio.games.imperios.terms import Goods

DEFENCE_PRICE = 2
BOOST_PRICE = 2
GUINEA_PIGS = 2
OPPRESSED_LEVELS = 2


def band_of(state: State, content: Catalog, order: External) -> Band:
    """The order's row of the distance table (S1)."""
    return content.band[distance(state.planets[order.planet], state.planets[order.target])]


def price(state: State, content: Catalog, order: Order) -> int:
    match order:
        case moves.Research() | moves.Produce():
            return 1
        case moves.Explore() | moves.Colonize() | moves.Invade():
            return band_of(state, content, order).cost
        case moves.Bombard() | moves.Spy():
            return band_of(state, content, order).cost + BOOST_PRICE * order.boost
        case moves.Transport():
            return band_of(state, content, order).cost + order.levels - 1
        case moves.Defend():
            return DEFENCE_PRICE
    return 0


def toll(order: Order) -> dict[int, int]:
    """The levels of population that leave each planet."""
    match order:
        case moves.Research() if order.guinea_pigs:
            return {order.planet: GUINEA_PIGS}
        case moves.Colonize():
            return {order.planet: 1}
        case moves.Invade() if order.troops > order.levies:
            return {order.planet: order.troops - order.levies}
        case moves.Transport():
            return {order.planet: order.levels}
        case moves.Levy():
            return dict.fromkeys(order.planets, 1)
        case moves.Oppress():
            return Counter(order.paying)
    return {}


def take_toll(state: State, seat: int, order: Order) -> dict[int, People]:
    """Colonists and troops are the empire's own; any other cost falls on foreigners first (R15)."""
    named = getattr(order, "species", None)
    first = (named, seat) if isinstance(order, (moves.Colonize, moves.Invade, moves.Levy)) else (named,)
    return {
        planet: species.take(state.planets[planet].population, levels, seat, *first, spare_own=True)
        for planet, levels in toll(order).items()
    }


class Budget:
    """What an empire has left for more orders. Whatever it has on offer is held back, so offers stay good."""

    def __init__(self, state: State, content: Catalog, seat: int, orders: Iterable[Order] = ()) -> None:
        self.state, self.content, self.seat = state, content, seat
        empire = state.empires[seat]
        self.population = {i: planet.levels for i, planet in enumerate(state.planets) if planet.owner == seat}
        self.actions = len(self.population) + 1
        self.money, self.production = empire.money, empire.production
        self.levies = sum(empire.levies.values())
        # Passengers on their way to each planet, and how many a trade lets it send to each foreign one.
        self.inbound: dict[int, int] = {}
        self.permits: dict[int, int] = {}
        # Planets that it gives away, planets where a trade will land people, and people that it has offered.
        self.promised: list[int] = []
        self.landings: list[int] = []
        self.offered: dict[int, int] = {}
        for offer in state.offers:
            if offer.sender == seat:
                self.money -= offer.gives.money
                self.set_aside(offer.gives, offer.asks)
        for trade in state.trades:
            for giver, _, goods in trade.sides():
                if giver == seat:
                    self.set_aside(goods, trade.asks if seat == trade.sender else trade.gives)
                    if goods.landing is not None:
                        self.permits[goods.landing] = self.permits.get(goods.landing, 0) + goods.population
        for transport in empire.held_back:
            self.actions -= 1
            self.money -= price(state, content, transport)
            self.offered[transport.planet] = self.offered.get(transport.planet, 0) + transport.levels
        for order in orders:
            self.spend(order)

    def set_aside(self, gives: Goods, gets: Goods) -> None:
        """The planets that a deal gives away, and room for the people that it brings."""
        self.promised += gives.planets
        if gets.landing is not None:
            self.landings.append(gets.landing)
            self.inbound[gets.landing] = self.inbound.get(gets.landing, 0) + gets.population

    def spend(self, order: Order) -> None:
        self.actions -= 1
        self.money -= price(self.state, self.content, order)
        self.production -= getattr(order, "production", 0)
        self.levies -= getattr(order, "levies", 0)
        for planet, levels in toll(order).items():
            self.population[planet] -= levels
        if isinstance(order, moves.Transport):
            self.inbound[order.target] = self.inbound.get(order.target, 0) + order.levels

    def spendable(self, planet: int) -> int:
        """A promised planet is set aside with its people, and a landing place must keep somebody (R19)."""
        if planet in self.promised:
            return 0
        return max(0, self.population[planet] - self.offered.get(planet, 0) - (planet in self.landings))

    def room(self, planet: int) -> int:
        """How many more passengers it can send there."""
        inbound = self.inbound.get(planet, 0)
        if planet in self.population:
            return self.state.planets[planet].size - self.population[planet] - inbound
        return self.permits.get(planet, 0) - inbound
