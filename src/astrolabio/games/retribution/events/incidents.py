"""The day's incident."""

from astrolabio.engine import Event
from astrolabio.games.retribution.events.news import News
from astrolabio.games.retribution.terms import (
    IncidentKind,
    Item,
    Room,
    Side,
    Stance,
)


class IncidentBegan(News, frozen=True):
    kind: IncidentKind
    day: int
    lots: tuple[Item, ...] = ()
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()


class Twisted(News, frozen=True):
    kind: IncidentKind
    side: Side
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()


class Declared(News, frozen=True):
    seat: int
    stance: Stance | None
    # None only in what format 1 stored, here and in `Acted`.
    kind: IncidentKind | None = None

    @property
    def speaker(self) -> int:
        return self.seat

    @property
    def phrase(self) -> str:
        return f"event.declared.{'stance' if self.stance else 'nothing'}"


class Acted(Event, frozen=True):
    seat: int
    stance: Stance
    kind: IncidentKind | None = None


class Searched(Event, frozen=True):
    seat: int
    room: Room


class IncidentEnded(News, frozen=True):
    """The plain bulletin, with the figures that its trial has. The other bulletins follow it here."""

    kind: IncidentKind
    success: bool
    points: int | None = None
    needed: int | None = None
    roll: int | None = None
    room: Room | None = None


class IncidentDeclined(News, frozen=True):
    kind: IncidentKind


class EffectRolled(Event, frozen=True):
    """A d100 for an effect that is not certain. Sealed, since it may be that of a secret choice."""

    roll: int
    chance: int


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
