"""What a seat can send. An order replaces an earlier one of its kind; the rest take effect at once."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Move
from astrolabio.games.retribution.state import Guess
from astrolabio.games.retribution.terms import (
    FULL_TABLE,
    LONGEST_ANSWER,
    MOST_LOTS,
    Assertion,
    Destination,
    Door,
    Gene,
    Item,
    Plan,
    RoleId,
    Room,
    Side,
    Stance,
)

Pieces = Annotated[int, Meta(le=1_000_000)]


class OrderKind(StrEnum):
    """What `Withdraw` takes back."""

    VOTE = auto()
    ROOM = auto()
    TARGET = auto()
    HUNT = auto()
    PERSONNEL = auto()
    KILL = auto()
    GENE = auto()
    ROLE_LIST = auto()
    AUDIT = auto()
    BRIDGE = auto()
    PLEDGE = auto()
    SEARCH = auto()
    BIDS = auto()
    DECLARATION = auto()
    STANCE = auto()
    PLAN = auto()
    AIMS = auto()
    SUCCESSOR = auto()
    HEIR = auto()
    ANSWER = auto()
    REQUEST = auto()


# Any time


class Ready(Move, frozen=True):
    pass


class NotReady(Move, frozen=True):
    aside = True


class Withdraw(Move, frozen=True):
    aside = True
    order: OrderKind


class Claim(Move, frozen=True):
    aside = True
    assertion: Assertion
    subject: int
    role: RoleId | None = None
    # It was read in a post, which already says it in its writer's own words.
    posted: bool = False


class Craft(Move, frozen=True):
    item: Item


class Use(Move, frozen=True):
    """Scanners and the Botiquín take a target, and the Bomba a room."""

    item: Item
    target: int | None = None
    room: Room | None = None


class Discard(Move, frozen=True):
    item: Item


class GiveItem(Move, frozen=True):
    to: int
    item: Item


class GivePieces(Move, frozen=True):
    to: int
    pieces: Pieces


class GiveCard(Move, frozen=True):
    to: int


class Dismantle(Move, frozen=True):
    item: Item


class Examine(Move, frozen=True):
    corpse: int


class Collect(Move, frozen=True):
    corpse: int
    item: Item


class Reorder(Move, frozen=True):
    """The living, from top to bottom: a free night order, or a paid change `now`."""

    order: Annotated[tuple[int, ...], Meta(max_length=FULL_TABLE)]
    now: bool = False


class Adopt(Move, frozen=True):
    gene: Gene


# Standing orders


class Aim(Move, frozen=True):
    """Gun 0 is the Soldado's own, and 1 and 2 are the Blásters held. No target leaves it unfired."""

    gun: int
    target: int | None


class NameSuccessor(Move, frozen=True):
    target: int


class NameHeir(Move, frozen=True):
    target: int


# Night orders


class Go(Move, frozen=True):
    room: Room


class Target(Move, frozen=True):
    """The night power of a Radiólogo, the Protector, the Polizón or the Aprendiz."""

    target: int


class Hunt(Move, frozen=True):
    """The Role + Player kill."""

    target: int
    role: RoleId


class Kill(Move, frozen=True):
    """The team's ordinary kill, made and paid for by the `killer`, or else by whoever sends it."""

    target: int
    killer: int | None = None


class Shoot(Move, frozen=True):
    target: int


class DamageHull(Move, frozen=True):
    pass


class SabotageEngine(Move, frozen=True):
    forced: bool = False


class ListRoles(Move, frozen=True):
    """The Role + Player list. It needs no line for the team, or for anybody who will not see the dawn."""

    guesses: Annotated[tuple[Guess, ...], Meta(max_length=FULL_TABLE)]


# By day


class Vote(Move, frozen=True):
    target: int


class Slip(Move, frozen=True):
    room: Room


class Twist(Move, frozen=True):
    side: Side


class Audit(Move, frozen=True):
    pass


class VoteDoor(Move, frozen=True):
    door: Door


class VoteCourse(Move, frozen=True):
    destination: Destination


class TakeStance(Move, frozen=True):
    stance: Stance


class Pledge(Move, frozen=True):
    pieces: Pieces


class Search(Move, frozen=True):
    room: Room


class Bid(Move, frozen=True):
    """Pieces for each of the market's lots, in order. 0 is no bid."""

    bids: Annotated[tuple[Pieces, ...], Meta(max_length=MOST_LOTS)]


class VotePlan(Move, frozen=True):
    plan: Plan
    corpse: int | None = None


# For the máster to resolve by hand


class Answer(Move, frozen=True):
    """To the day's incident, or to the mission of those who are away."""

    text: Annotated[str, Meta(max_length=20 * LONGEST_ANSWER)]


class Request(Move, frozen=True):
    """A use of a power, paid for when the phase closes."""

    text: Annotated[str, Meta(max_length=20 * LONGEST_ANSWER)]


AnyMove = (
    Ready | NotReady | Withdraw | Claim
    | Craft | Use | Discard | GiveItem | GivePieces | GiveCard
    | Dismantle | Examine | Collect | Reorder | Adopt
    | Aim | NameSuccessor | NameHeir
    | Go | Target | Hunt | Kill | Shoot | DamageHull | SabotageEngine | ListRoles
    | Vote | Slip | Twist | Audit | VoteDoor | VoteCourse
    | TakeStance | Pledge | Search | Bid | VotePlan
    | Answer | Request
)  # fmt: skip
