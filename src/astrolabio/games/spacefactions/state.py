"""The whole truth of a battle."""

from enum import StrEnum, auto
from typing import Self

from msgspec import Struct, field

from astrolabio.engine import Outcome
from astrolabio.games.spacefactions.content.types import Fleet
from astrolabio.games.spacefactions.events import Draft
from astrolabio.games.spacefactions.terms import MOST_SHIPS, NOWHERE, Cell, Hull


class Status(StrEnum):
    UNDEPLOYED = auto()
    DOCKED = auto()
    FLYING = auto()
    BOARDING = auto()
    LOST = auto()


# A boarder is still in flight, although it can neither move nor be attacked.
IN_FLIGHT = (Status.FLYING, Status.BOARDING)


class Ship(Struct):
    number: int
    status: Status = Status.UNDEPLOYED
    cell: Cell = NOWHERE
    card: str | None = None
    revealed: bool = False
    shield_spent: bool = False
    # Cards that everybody can tell it does not carry.
    ruled_out: tuple[str, ...] = ()


class Faction(Struct):
    side: int
    ships: list[Ship]
    motherships: list[Hull] = []
    reserves: int = 0
    count: int = 0
    ready: bool = False
    out: bool = False
    resigned: bool = False

    @classmethod
    def undeployed(cls, side: int, fleet: Fleet, ready: bool = False) -> Self:
        ships = [Ship(number + 1) for number in range(fleet.ships)]
        return cls(side, ships, reserves=fleet.reserves, ready=ready)

    def in_flight(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.status in IN_FLIGHT]

    def docked_in(self, hull: Hull) -> list[Ship]:
        return [ship for ship in self.ships if ship.cell in hull]


class Turn(Struct):
    number: int
    seat: int
    roll: tuple[int, int] | None = None
    # Free steps included: see `rules/points.py`.
    spent: int = 0
    # Steps taken by each ship.
    steps: list[int] = field(default_factory=([0] * MOST_SHIPS).copy)
    # Ships that an Ancla has stopped.
    halted: tuple[int, ...] = ()
    attacked: bool = False
    drafts: list[Draft] = []

    @property
    def acted(self) -> bool:
        return self.attacked or bool(self.drafts)


class Limits(Struct, frozen=True):
    last_round: int
    quiet_rounds: int
    truce_rounds: int
    forced_launch: bool = True
    centre_scores: bool = False
    last_faction_scores: bool = False
    head_start: bool = False


class State(Struct):
    factions: list[Faction]
    limits: Limits
    turn: Turn
    # 0 during deployment.
    round: int = 0
    first_seat: int = 0
    # The latest round with a launch, a boarding, a capture or a score at the centre.
    eventful_round: int = 0
    # The points that the centre has given out.
    centre_taken: int = 0
    # The clock ran out, and bots play for those who have yet to act.
    overdue: bool = False
    outcome: Outcome | None = None

    def playing(self) -> list[int]:
        return [seat for seat, faction in enumerate(self.factions) if not faction.out]

    def boarders(self, hull: Hull) -> list[tuple[int, Ship]]:
        """The rival ships inside a mothership, with their seats."""
        fleets = enumerate(faction.in_flight() for faction in self.factions)
        return [(seat, ship) for seat, ships in fleets for ship in ships if ship.cell in hull]

    def mothership_at(self, cell: Cell) -> tuple[int, Hull]:
        fleets = enumerate(faction.motherships for faction in self.factions)
        return next((seat, hull) for seat, hulls in fleets for hull in hulls if cell in hull)
