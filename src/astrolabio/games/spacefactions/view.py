"""All that one viewer may know."""

from msgspec import Struct

from astrolabio.engine import Outcome
from astrolabio.games.spacefactions.events import Draft
from astrolabio.games.spacefactions.state import Status
from astrolabio.games.spacefactions.terms import Cell, Hull


class ShipView(Struct, frozen=True):
    number: int
    status: Status
    cell: Cell | None
    # None if it has no card, or if the viewer may not see it.
    card: str | None
    face_down: bool
    shield_spent: bool
    # Cards that everybody can tell it does not carry.
    ruled_out: tuple[str, ...]


class FactionView(Struct, frozen=True):
    side: int
    ships: tuple[ShipView, ...]
    motherships: tuple[Hull, ...]
    # None if the viewer may not see it.
    hand: tuple[str, ...] | None
    reserves: int
    count: int
    ready: bool
    out: bool
    resigned: bool


class TurnView(Struct, frozen=True):
    number: int
    seat: int
    roll: tuple[int, int] | None
    points: int
    # With the free steps that the viewer knows of given back.
    points_left: int
    spent: int
    steps: tuple[int, ...]
    halted: tuple[int, ...]
    attacked: bool
    # What the viewer has done this turn and can still take back.
    drafts: tuple[Draft, ...]


class View(Struct, frozen=True):
    seat: int | None
    factions: tuple[FactionView, ...]
    # 0, with no turn and no first seat, during deployment.
    round: int
    turn: TurnView | None
    first_seat: int | None
    eventful_round: int
    last_round: int
    quiet_rounds: int
    truce_rounds: int
    overdue: bool
    outcome: Outcome | None
    forced_launch: bool = True
    centre_scores: bool = False
    # The points that the centre has given out.
    centre_taken: int = 0
    last_faction_scores: bool = False
    head_start: bool = False
