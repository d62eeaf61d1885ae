"""What each action costs, and the running budget of a list of orders (R2)."""

from collections.abc import Iterable, Mapping
from typing import Any

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.orders import (
    Breed,
    Colonize,
    Commerce,
    Defend,
    Explore,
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

# Money, and the levels of population that leave each planet.
Cost = tuple[int, Mapping[int, int]]

_NOBODY: Mapping[int, int] = {}
_FIXED: dict[type[Order], Cost] = {
    Commerce: (0, _NOBODY),
    Breed: (0, _NOBODY),
    Produce: (1, _NOBODY),
    Defend: (DEFENCE_PRICE, _NOBODY),
}


def cost(state: State, content: Content, order: Order) -> Cost:
    if type(order) in _FIXED:
        return _FIXED[type(order)]
    if type(order) is Research:
        return 1, toll(order) if order.guinea_pigs else _NOBODY
    if type(order) is Levy or type(order) is Oppress:
        return 0, toll(order)
    voyage: Any = order
    fare = content.band[distance(state.planets[voyage.planet], state.planets[voyage.target])].cost
    if type(voyage) is Explore:
        return fare, _NOBODY
    if type(voyage) is Transport:
        return fare + voyage.levels - 1, toll(voyage)
    return fare + BOOST_PRICE if getattr(voyage, "boost", False) else fare, toll(voyage)


def price(state: State, content: Content, order: Order) -> int:
    return cost(state, content, order)[0]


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
    taken = {}
    for planet, levels in toll(order).items():
        taken[planet] = species.take(state.planets[planet].population, levels, seat, *first, spare_own=True)
    return taken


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
        "revision",
        "seat",
        "state",
    )

    def __init__(self, state: State, content: Content, seat: int, orders: Iterable[Order] = ()) -> None:
        self.state = state
        self.content = content
        self.seat = seat
        empire = state.empires[seat]
        self.population: dict[int, int] = {}
        for index in state.domains()[seat]:
            self.population[index] = sum(state.planets[index].population.values())
        self.actions = len(self.population) + 1
        self.money = empire.money
        self.production = empire.production
        self.levies = sum(empire.levies.values()) if empire.levies else 0
        # Goes up whenever anything changes besides actions and money.
        self.revision = 0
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
        self.pay(order, *cost(self.state, self.content, order))

    def pay(self, order: Order, money: int, people: Mapping[int, int]) -> None:
        self.actions -= 1
        self.money -= money
        if people or type(order) is Invade or (self.production and getattr(order, "production", 0)):
            self._draw_on_the_rest(order, people)

    def _draw_on_the_rest(self, order: Order, people: Mapping[int, int]) -> None:
        self.revision += 1
        self.production -= getattr(order, "production", 0)
        for planet in people:
            self.population[planet] -= people[planet]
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
