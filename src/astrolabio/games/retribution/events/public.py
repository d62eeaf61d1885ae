"""What everybody is told. All of it belongs among the posts of the thread."""

from enum import StrEnum, auto

from msgspec import Struct

from astrolabio.engine import Event
from astrolabio.games.retribution.terms import (
    Assertion,
    Cause,
    Destination,
    Ending,
    Gene,
    IncidentKind,
    Item,
    Role,
    Room,
    Side,
    Stance,
)

# How many wordings each narrated moment has. Public facts pick one, so that it gives nothing away.
TELLINGS = 3


class News(Event, frozen=True):
    in_thread = True


class Embarked(News, frozen=True):
    roles: tuple[Role, ...]
    genes: tuple[Gene, ...]
    distance: int


class VoyageEnded(News, frozen=True):
    ending: Ending


class NightFell(News, frozen=True):
    day: int

    @property
    def phrase(self) -> str:
        return f"event.night_fell.{self.day % TELLINGS}"


class Dawned(News, frozen=True):
    day: int
    deaths: int

    @property
    def phrase(self) -> str:
        mood = "first" if self.day == 1 else f"{'grim' if self.deaths else 'quiet'}.{self.day % TELLINGS}"
        return f"event.dawned.{mood}"


class ShipReported(News, frozen=True):
    hull: int
    engines: int
    parsecs_left: int


class Voted(News, frozen=True):
    voter: int
    target: int

    @property
    def speaker(self) -> int:
        return self.voter


class VoteWithdrawn(News, frozen=True):
    voter: int

    @property
    def speaker(self) -> int:
        return self.voter


class VotesCleared(News, frozen=True):
    voters: tuple[int, ...]


class VoteMissed(News, frozen=True):
    voters: tuple[int, ...]


class Tally(Struct, frozen=True):
    """One line of a count, in heads."""

    target: int
    voters: tuple[int, ...]


class VoteClosed(News, frozen=True):
    day: int
    count: tuple[Tally, ...]

    @property
    def phrase(self) -> str:
        return f"event.vote_closed.{'counted' if self.count else 'empty'}"


class Claimed(News, frozen=True):
    seat: int
    assertion: Assertion
    subject: int
    role: Role | None = None

    @property
    def speaker(self) -> int:
        return self.seat

    @property
    def phrase(self) -> str:
        if self.assertion is Assertion.ROLE:
            return f"event.claimed.{'own_role' if self.seat == self.subject else 'role'}"
        return f"event.claimed.{self.assertion}.{(self.seat + self.subject) % TELLINGS}"


class Died(News, frozen=True):
    seat: int
    cause: Cause
    day: int
    night: bool

    @property
    def phrase(self) -> str:
        if self.cause is Cause.MURDER and not self.night:
            return "event.died.overdue"
        return f"event.died.{self.cause}.{(self.seat + self.day) % TELLINGS}"


class NobodyFell(News, frozen=True):
    """Night 0 turns out to have had no victim."""


class Harm(StrEnum):
    ALIEN = auto()
    ADRIFT = auto()
    INCIDENT = auto()


class HullDamaged(News, frozen=True):
    harm: Harm
    damage: int
    hull: int

    @property
    def phrase(self) -> str:
        return f"event.hull_damaged.{self.harm}"


class HullMended(News, frozen=True):
    points: int
    hull: int


class EngineSabotaged(News, frozen=True):
    engines: int


class SaboteurExposed(News, frozen=True):
    seat: int


class EngineFailed(News, frozen=True):
    roll: int
    chance: int
    engines: int


class EngineRepaired(News, frozen=True):
    engines: int


class Travelled(News, frozen=True):
    parsecs: int
    parsecs_left: int

    @property
    def phrase(self) -> str:
        return f"event.travelled.{'back' if self.parsecs < 0 else 'on'}"


class DoorSwitched(News, frozen=True):
    room: Room
    locked: bool

    @property
    def phrase(self) -> str:
        return f"event.door_switched.{'locked' if self.locked else 'unlocked'}"


class CourseSet(News, frozen=True):
    destination: Destination


class IncidentBegan(News, frozen=True):
    kind: IncidentKind
    day: int
    lots: tuple[Item, ...] = ()
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()

    @property
    def phrase(self) -> str:
        return f"event.incident_began.{self.kind}.{self.day % 2}"


class Twisted(News, frozen=True):
    kind: IncidentKind
    side: Side
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()


class Declared(News, frozen=True):
    seat: int
    stance: Stance | None

    @property
    def speaker(self) -> int:
        return self.seat

    @property
    def phrase(self) -> str:
        return f"event.declared.{self.stance or 'nothing'}"


class Slept(News, frozen=True):
    sleepers: tuple[int, ...]

    @property
    def phrase(self) -> str:
        return f"event.slept.{'some' if self.sleepers else 'nobody'}"


class MarketClosed(News, frozen=True):
    sold: tuple[Item, ...]


class InfectionEnded(News, frozen=True):
    """No names: they would tell the personnel list, and whose vote is worth less."""

    uncured: int

    @property
    def phrase(self) -> str:
        return f"event.infection_ended.{'ill' if self.uncured else 'cured'}"


class WormholePassed(News, frozen=True):
    entered: bool
    steady: bool

    @property
    def phrase(self) -> str:
        return f"event.wormhole_passed.{('steady' if self.steady else 'rocked') if self.entered else 'by'}"


class RocksPassed(News, frozen=True):
    rocks: int
    shot: int
    dodged: int


class BombFound(News, frozen=True):
    room: Room
    defused: bool

    @property
    def phrase(self) -> str:
        return f"event.bomb_found.{'defused' if self.defused else 'exploded'}"


class RaidEnded(News, frozen=True):
    strength: int
    repelled: bool

    @property
    def phrase(self) -> str:
        return f"event.raid_ended.{'repelled' if self.repelled else 'looted'}"


class MissionBegan(News, frozen=True):
    mission: Destination

    @property
    def phrase(self) -> str:
        return f"event.mission_began.{self.mission}"


class MissionSkipped(News, frozen=True):
    mission: Destination


class MissionEnded(News, frozen=True):
    mission: Destination
    success: bool

    @property
    def phrase(self) -> str:
        return f"event.mission_ended.{self.mission}.{'success' if self.success else 'failure'}"


Public = (
    Embarked | VoyageEnded | NightFell | Dawned | ShipReported
    | Voted | VoteWithdrawn | VotesCleared | VoteMissed | VoteClosed | Claimed | Died | NobodyFell
    | HullDamaged | HullMended | EngineSabotaged | SaboteurExposed | EngineFailed | EngineRepaired
    | Travelled | DoorSwitched | CourseSet
    | IncidentBegan | Twisted | Declared | Slept | MarketClosed | InfectionEnded | WormholePassed
    | RocksPassed | BombFound | RaidEnded | MissionBegan | MissionSkipped | MissionEnded
)  # fmt: skip
