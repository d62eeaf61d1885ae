"""All that a seat can send.

The thirteen actions come first. Playing one adds it to the end of the seat's list of orders. They share:

- `planet`: where the action is done and paid;
- `production`: how many production points it uses;
- `species`: the one that pays first or, in a bombardment, the one that is bombed first.
"""

from typing import get_args

from astrolabio.engine import Move
from astrolabio.games.imperios.terms import Attribute, Goods, Levels, Mission, Pact


class Commerce(Move, frozen=True):
    planet: int
    production: int = 0


class Defend(Move, frozen=True):
    planet: int


class Research(Move, frozen=True):
    planet: int
    field: Attribute
    guinea_pigs: bool = False
    # Where a critical's extra level goes, if not to `field`.
    extra_field: Attribute | None = None
    name: str = ""
    species: int | None = None
    production: int = 0


class Breed(Move, frozen=True):
    planet: int
    production: int = 0


class Produce(Move, frozen=True):
    planet: int


class Bombard(Move, frozen=True):
    planet: int
    target: int
    boost: bool = False
    species: int | None = None
    production: int = 0


class Colonize(Move, frozen=True):
    planet: int
    target: int
    species: int | None = None
    production: int = 0


class Spy(Move, frozen=True):
    planet: int
    target: int
    missions: tuple[Mission, ...]
    boost: bool = False
    production: int = 0


class Explore(Move, frozen=True):
    planet: int
    target: int


class Invade(Move, frozen=True):
    planet: int
    target: int
    troops: int = 1
    # How many of the troops are last turn's levies rather than the planet's people.
    levies: int = 0
    species: int | None = None
    production: int = 0


class Transport(Move, frozen=True):
    planet: int
    target: int
    levels: int = 1
    species: int | None = None


class Levy(Move, frozen=True):
    planets: tuple[int, ...]
    species: int | None = None
    production: int = 0


class Oppress(Move, frozen=True):
    planets: tuple[int, ...]
    # The planet that pays each of the two levels.
    paying: tuple[int, ...]
    species: int | None = None
    production: int = 0


Internal = Commerce | Defend | Research | Breed | Produce
External = Bombard | Colonize | Spy | Explore | Invade | Transport
Global = Levy | Oppress
Order = Internal | External | Global
Automatic = Defend | Produce | Explore | Transport
Rolled = Commerce | Research | Breed | Bombard | Colonize | Spy | Invade | Levy | Oppress
Hostile = Bombard | Spy | Invade

ACTIONS: dict[type[Order], str] = {kind: kind.__name__.lower() for kind in get_args(Order)}


def action_of(order: Order) -> str:
    return ACTIONS[type(order)]


def planets_of(order: Order) -> tuple[int, ...]:
    """The empire's own planets that the order is made from."""
    return order.planets if isinstance(order, Global) else (order.planet,)


class ChooseRace(Move, frozen=True):
    """Takes a ready race. An empty `name` or `leader` keeps the one that the seat was dealt."""

    race: str
    name: str = ""
    leader: str = ""


class DesignRace(Move, frozen=True):
    attributes: Levels
    name: str = ""
    leader: str = ""


class Ready(Move, frozen=True):
    pass


class Aside(Move, frozen=True):
    aside = True


class Resume(Aside, frozen=True):
    """Takes back "ready"."""


class SetOrders(Aside, frozen=True):
    orders: tuple[Order, ...]


class RemoveOrder(Aside, frozen=True):
    index: int


class MoveOrder(Aside, frozen=True):
    index: int
    to: int


class SetGrowth(Aside, frozen=True):
    """The standing order that says whether a planet's growth converts foreigners or adds population."""

    planet: int
    converts: bool


class SetUpkeep(Aside, frozen=True):
    ally: int
    pays: bool


class DeclareAbsence(Aside, frozen=True):
    """Excuses that many turns, starting with this one. 0 withdraws the notice."""

    turns: int


class NameRace(Aside, frozen=True):
    name: str


class NameLeader(Aside, frozen=True):
    name: str


class NamePlanet(Aside, frozen=True):
    planet: int
    name: str


class NameAdvance(Aside, frozen=True):
    advance: str
    name: str


class OfferAlliance(Aside, frozen=True):
    receiver: int
    pact: Pact


class OfferTrade(Aside, frozen=True):
    receiver: int
    gives: Goods = Goods()
    asks: Goods = Goods()


class Withdraw(Aside, frozen=True):
    receiver: int
    number: int


class Accept(Move, frozen=True):
    sender: int
    number: int


class Decline(Move, frozen=True):
    sender: int
    number: int


Founding = ChooseRace | DesignRace
Naming = NameRace | NameLeader | NamePlanet | NameAdvance
Diplomacy = OfferAlliance | OfferTrade | Withdraw | Accept | Decline | SetUpkeep
ListEdit = SetOrders | RemoveOrder | MoveOrder
AnyMove = Order | ListEdit | Naming | Diplomacy | Founding | Ready | Resume | SetGrowth | DeclareAbsence
