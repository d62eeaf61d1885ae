"""All that a seat can send besides the orders of `orders.py`."""

from astrolabio.engine import Move
from astrolabio.games.imperios.orders import Order
from astrolabio.games.imperios.terms import Goods, Levels, Pact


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


Naming = NameRace | NameLeader | NamePlanet | NameAdvance
Diplomacy = OfferAlliance | OfferTrade | Withdraw | Accept | Decline | SetUpkeep
ListEdit = SetOrders | RemoveOrder | MoveOrder
AnyMove = (
    Order
    | ListEdit
    | Naming
    | Diplomacy
    | ChooseRace
    | DesignRace
    | Ready
    | Resume
    | SetGrowth
    | DeclareAbsence
)
