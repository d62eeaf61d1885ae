"""All that a seat can send.

The thirteen actions come first. Playing one adds it to the end of the seat's list of orders. They share:

- `planet`: where the action is done and paid;
- `production`: how many production points it uses;
- `species`: the one that pays first or, in a bombardment, the one that is bombed first;
- `prefers`: the field from which a spy or an invader would rather copy an advance.
"""

from typing import Annotated, get_args

from msgspec import Meta

from astrolabio.engine import Move
from astrolabio.games.imperios.terms import AdvanceIds, Attribute, Goods, Levels, Mission, Name, Pact, Planets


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
    name: Name = ""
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
    missions: Annotated[tuple[Mission, ...], Meta(max_length=20)]
    boost: bool = False
    production: int = 0
    prefers: Attribute | None = None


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
    prefers: Attribute | None = None


class Transport(Move, frozen=True):
    planet: int
    target: int
    levels: int = 1
    species: int | None = None


class Levy(Move, frozen=True):
    planets: Planets
    species: int | None = None
    production: int = 0


class Oppress(Move, frozen=True):
    planets: Planets
    # The planet that pays each of the two levels.
    paying: Planets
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

    race: Name
    name: Name = ""
    leader: Name = ""


class DesignRace(Move, frozen=True):
    attributes: Levels
    name: Name = ""
    leader: Name = ""


class Ready(Move, frozen=True):
    pass


class Aside(Move, frozen=True):
    aside = True


class Resume(Aside, frozen=True):
    """Takes back "ready"."""


class SetOrders(Aside, frozen=True):
    orders: Annotated[tuple[Order, ...], Meta(max_length=1000)]


class RemoveOrder(Aside, frozen=True):
    """Names the `order`, so that it removes no other if the list has changed. A bare `index` works too.

    Among equal orders, `copy` says which, from 0. With `copies`, it is refused unless there are that many.
    """

    index: int | None = None
    order: Order | None = None
    copy: int = 0
    copies: int | None = None


class MoveOrder(Aside, frozen=True):
    """Names its order as `RemoveOrder` does, and moves it `by` so many places, or `to` one."""

    index: int | None = None
    to: int | None = None
    order: Order | None = None
    copy: int = 0
    by: int = 0


class RestoreOrder(Aside, frozen=True):
    """Puts an order that was removed this turn back in its place."""

    order: Order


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
    name: Name


class NameLeader(Aside, frozen=True):
    name: Name


class NamePlanet(Aside, frozen=True):
    planet: int
    name: Name


class NameAdvance(Aside, frozen=True):
    advance: Name
    name: Name


class OfferAlliance(Aside, frozen=True):
    receiver: int
    pact: Pact


class OfferTrade(Aside, frozen=True):
    receiver: int
    gives: Goods = Goods()
    asks: Goods = Goods()


class ShowAdvances(Aside, frozen=True):
    """Lets another empire see these advances, and so ask for them in a trade."""

    receiver: int
    advances: AdvanceIds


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
Diplomacy = OfferAlliance | OfferTrade | ShowAdvances | Withdraw | Accept | Decline | SetUpkeep
ListEdit = SetOrders | RemoveOrder | MoveOrder | RestoreOrder
AnyMove = Order | ListEdit | Naming | Diplomacy | Founding | Ready | Resume | SetGrowth | DeclareAbsence
