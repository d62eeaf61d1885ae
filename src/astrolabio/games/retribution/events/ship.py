"""The hull, the engines, the Bridge and the rooms."""

from enum import StrEnum, auto

from astrolabio.engine import Event
from astrolabio.games.retribution.events.news import News
from astrolabio.games.retribution.terms import (
    Destination,
    Door,
    Room,
)


class ShipReported(News, frozen=True):
    hull: int
    engines: int
    parsecs_left: int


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


class EngineBroken(News, frozen=True):
    """By an incident or a mission."""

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


class DoorForced(News, frozen=True):
    """By an incident or a mission."""

    room: Room
    locked: bool

    @property
    def phrase(self) -> str:
        return f"event.door_forced.{'locked' if self.locked else 'unlocked'}"


class CourseSet(News, frozen=True):
    destination: Destination


class BridgeVoted(Event, frozen=True):
    seat: int
    door: Door | None = None
    course: Destination | None = None

    @property
    def phrase(self) -> str:
        matter = "neither" if self.door is Door.NEITHER else "door" if self.door else "course"
        return f"event.bridge_voted.{matter}"


class VoteStood(Event, frozen=True):
    """The Bridge counted the vote of an officer who had died that day."""

    seat: int


class Gathered(Event, frozen=True):
    room: Room
    seats: tuple[int, ...]


class Bounced(Event, frozen=True):
    seat: int
    room: Room
    full: bool

    @property
    def phrase(self) -> str:
        return f"event.bounced.{'full' if self.full else 'no_card'}"


class LockedOut(Event, frozen=True):
    """The máster locked the room after the order to go there was given."""

    seat: int
    room: Room


class Walked(Event, frozen=True):
    seat: int
    room: Room
    entering: bool

    @property
    def phrase(self) -> str:
        return f"event.walked.{'into' if self.entering else 'out'}"
