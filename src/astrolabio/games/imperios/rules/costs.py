"""What each action costs, and the running budget of a list of orders (R2)."""

from collections.abc import Iterable, Mapping
from typing import Any

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.orders import (
    Breed,
    Colonize,
    Commerce,
    Defend,
    Invade,
    Levy,
    Oppress,
    Order,
    Produce,
    Research,
    Transport,
)
from astrolabio.games.imperios.rules import species
from astrolabio.games.imperios.rules.planets import distance
from astrolabio.games.imperios.state import People, State

DEFENCE_PRICE = 2
BOOST_PRICE = 2
GUINEA_PIGS = 2
OPPRESSED_LEVELS = 2

# The external actions are not here: they pay for the distance.
_FLAT_PRICES = {Commerce: 0, Breed: 0, Levy: 0, Oppress: 0, Research: 1, Produce: 1, Defend: DEFENCE_PRICE}


_NOBODY: Mapping[int, int] = {}


def price(state: State, content: Content, order: Order) -> int:
    if type(order) in _FLAT_PRICES:
        return _FLAT_PRICES[type(order)]
    voyage: Any = order
    fare = content.band[distance(state.planets[voyage.planet], state.planets[voyage.target])].cost
    if type(order) is Transport:
        return fare + order.levels - 1
    return fare + BOOST_PRICE if getattr(order, "boost", False) else fare


def toll(order: Order) -> Mapping[int, int]:
    """The levels of population that leave each planet."""
    if type(order) is Research:
        return {order.planet: GUINEA_PIGS} if order.guinea_pigs else _NOBODY
    if type(order) is Colonize:
        return {order.planet: 1}
    if type(order) is Invade:
        return {order.planet: order.troops - order.levies} if order.troops > order.levies else _NOBODY
    if type(order) is Transport:
        return {order.planet: order.levels}
    if type(order) is Levy:
        return dict.fromkeys(order.planets, 1)
    if type(order) is Oppress:
        return {planet: order.paying.count(planet) for planet in order.paying}
    return _NOBODY


def take_toll(state: State, seat: int, order: Order) -> dict[int, People]:
    """Colonists and troops are the empire's own; any other cost falls on foreigners first (R15)."""
    named = getattr(order, "species", None)
    first = (named, seat) if type(order) in (Colonize, Invade, Levy) else (named,)
    return {
        planet: species.take(state.planets[planet].population, levels, seat, *first, spare_own=True)
        for planet, levels in toll(order).items()
    }


class Budget:
    """What an empire has left for more orders. Whatever it has on offer is held back, so offers stay good."""

    __slots__ = (
        "actions",
        "content",
        "inbound",
        "levies",
        "money",
        "permits",
        "population",
        "production",
        "promised",
        "seat",
        "state",
    )

    def __init__(self, state: State, content: Content, seat: int, orders: Iterable[Order] = ()) -> None:
        self.state = state
        self.content = content
        self.seat = seat
        empire = state.empires[seat]
        self.population = {i: p.levels for i, p in enumerate(state.planets) if p.owner == seat}
        self.actions = len(self.population) + 1
        self.money = empire.money
        self.production = empire.production
        self.levies = sum(empire.levies.values())
        # Passengers on their way to each planet, and how many a trade lets it send to each foreign one.
        self.inbound: dict[int, int] = {}
        self.permits: dict[int, int] = {}
        self.promised: list[int] = []
        if state.offers or state.trades:
            self._honour_deals()
        for order in orders:
            self.spend(order)

    def _honour_deals(self) -> None:
        for offer in self.state.offers:
            if offer.sender == self.seat:
                self.money -= offer.gives.money
                self.promised += offer.gives.planets
        for trade in self.state.trades:
            for giver, _, goods in trade.sides():
                if giver == self.seat:
                    self.promised += goods.planets
                    if goods.landing is not None:
                        self.permits[goods.landing] = self.permits.get(goods.landing, 0) + goods.population

    def spend(self, order: Order) -> None:
        self.pay(order, price(self.state, self.content, order), toll(order))

    def pay(self, order: Order, money: int, people: Mapping[int, int]) -> None:
        self.actions -= 1
        self.money -= money
        for planet in people:
            self.population[planet] -= people[planet]
        self.production -= getattr(order, "production", 0)
        if type(order) is Transport:
            self.inbound[order.target] = self.inbound.get(order.target, 0) + order.levels
        elif type(order) is Invade:
            self.levies -= order.levies

    def spendable(self, planet: int) -> int:
        """A planet that is promised in a trade is set aside with its people (R19)."""
        return 0 if planet in self.promised else self.population[planet]

    def room(self, planet: int) -> int:
        """How many more passengers it can send there."""
        inbound = self.inbound.get(planet, 0)
        if planet in self.population:
            return self.state.planets[planet].size - self.population[planet] - inbound
        return self.permits.get(planet, 0) - inbound


def running_budget(state: State, content: Content, seat: int) -> Budget:
    """What the seat's orders leave. Only whoever adds an order to its list may spend from this one."""
    budgets = state.memo.budgets
    if seat not in budgets:
        budgets[seat] = Budget(state, content, seat, state.empires[seat].orders)
    return budgets[seat]
