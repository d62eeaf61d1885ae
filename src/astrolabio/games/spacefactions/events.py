"""What happens in a battle. A `path` starts on the cell where the ship stood."""

from enum import StrEnum, auto

from msgspec import Struct

from astrolabio.engine import Event
from astrolabio.games.spacefactions.terms import Cell, Hull


class Piece(Struct, frozen=True):
    """A ship, and where it stood."""

    seat: int
    ship: int
    cell: Cell


class Effect(StrEnum):
    """How a card changed an outcome."""

    EXTRA_STEPS = auto()
    PIERCED = auto()
    BOARDERS = auto()
    SHIELD = auto()
    MINE = auto()
    ANCHOR = auto()
    BOUNTY = auto()
    PRESENCE = auto()
    DECOY = auto()


class Deployed(Event, frozen=True):
    seat: int
    motherships: tuple[Hull, ...]

    @property
    def phrase(self) -> str:
        return "event.deployed.large" if len(self.motherships) == 1 else "event.deployed.small"


class RolledToStart(Event, frozen=True):
    seat: int
    dice: tuple[int, int]
    total: int


class Started(Event, frozen=True):
    seat: int


class FortuneRolled(Event, frozen=True):
    seat: int
    dice: tuple[int, int]
    total: int

    @property
    def phrase(self) -> str:
        return "event.fortune_rolled.double_one" if self.dice == (1, 1) else "event.fortune_rolled.points"


class Launched(Event, frozen=True):
    """`slot` is where the ship was docked. A reserve comes from none."""

    seat: int
    ship: int
    slot: Cell | None
    to: Cell

    @property
    def phrase(self) -> str:
        return "event.launched.reserve" if self.slot is None else "event.launched.docked"


class CardGiven(Event, frozen=True):
    ship: int
    card: str


class Flew(Event, frozen=True):
    seat: int
    ship: int
    path: tuple[Cell, ...]

    @property
    def phrase(self) -> str:
        return "event.flew.and_back" if self.path[0] == self.path[-1] else "event.flew"


class Slid(Event, frozen=True):
    seat: int
    before: Hull
    after: Hull


class Jumped(Event, frozen=True):
    """The path ends with the take-off and the landing."""

    seat: int
    ship: int
    path: tuple[Cell, ...]
    target: Piece


class Flanked(Event, frozen=True):
    """Only the part that was flown, and the targets touched: `targets[i]` from `path[contacts[i]]`."""

    seat: int
    ship: int
    path: tuple[Cell, ...]
    targets: tuple[Piece, ...]
    contacts: tuple[int, ...]

    @property
    def phrase(self) -> str:
        return "event.flanked.zigzag" if len(self.targets) > 2 else "event.flanked.flank"


class Boarded(Event, frozen=True):
    seat: int
    ship: int
    path: tuple[Cell, ...]
    owner: int


class CardActed(Event, frozen=True):
    """From now on the card lies face up."""

    seat: int
    ship: int
    card: str
    effect: Effect

    @property
    def phrase(self) -> str:
        return f"event.card_acted.{self.effect}"


class Spared(Event, frozen=True):
    """The only target reached by a flank that was cut short."""

    target: Piece


class ShipLost(Event, frozen=True):
    piece: Piece
    card: str | None
    scorer: int
    points: int

    @property
    def phrase(self) -> str:
        return "event.ship_lost.bare" if self.card is None else "event.ship_lost.with_card"


class MothershipLost(Event, frozen=True):
    """If it was `shared` by boarders of different factions, only the docked ships score, for the last one."""

    in_thread = True
    seat: int
    cells: Hull
    docked: tuple[Piece, ...]
    scorer: int | None
    points: int
    shared: bool = False

    @property
    def phrase(self) -> str:
        kind = "shared" if self.scorer is None else "docked_only" if self.shared else "taken"
        return f"event.mothership_lost.{kind}"


class Feat(StrEnum):
    """What scores, besides a capture."""

    CENTRE = auto()
    LAST_FACTION = auto()
    HEAD_START = auto()
    SECOND_PLAYER = auto()


class Scored(Event, frozen=True):
    seat: int
    feat: Feat
    points: int

    @property
    def phrase(self) -> str:
        return f"event.scored.{self.feat}"


class CardsLost(Event, frozen=True):
    seat: int


class FactionOut(Event, frozen=True):
    in_thread = True
    seat: int


class Resigned(Event, frozen=True):
    in_thread = True
    seat: int
    ships: tuple[Piece, ...]
    motherships: tuple[Hull, ...]


class Relocated(Event, frozen=True):
    """By the máster. None is off the board."""

    seat: int
    ship: int
    before: Cell | None
    after: Cell | None

    @property
    def phrase(self) -> str:
        return "event.relocated.removed" if self.after is None else "event.relocated.placed"


class Passed(Event, frozen=True):
    seat: int


class TimeRanOut(Event, frozen=True):
    seat: int


class Counted(Event, frozen=True):
    """One faction's final count, and its two tie-breaks."""

    seat: int
    count: int
    near_centre: int
    in_flight: int


class Decider(StrEnum):
    """What set the winners apart. The first three are in the order in which they are compared."""

    COUNT = auto()
    CENTRE = auto()
    IN_FLIGHT = auto()
    TIE = auto()
    RESIGNATIONS = auto()


class Decided(Event, frozen=True):
    """`best` and `second` are the winner's and the runner-up's figures for whatever decided it."""

    in_thread = True
    winners: tuple[int, ...]
    by: Decider
    count: int
    best: int = 0
    second: int = 0

    @property
    def phrase(self) -> str:
        return f"event.decided.{self.by}"


# What the mover can still take back, and the others have not yet seen.
Draft = Launched | Flew | Slid

AnyEvent = (
    Deployed
    | RolledToStart
    | Started
    | FortuneRolled
    | Draft
    | CardGiven
    | Jumped
    | Flanked
    | Boarded
    | CardActed
    | Spared
    | ShipLost
    | MothershipLost
    | Scored
    | CardsLost
    | FactionOut
    | Resigned
    | Relocated
    | Passed
    | TimeRanOut
    | Counted
    | Decided
)
