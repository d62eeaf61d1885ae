"""What a máster can put right, and what the rulebook leaves to her."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Correction
from astrolabio.games.retribution.terms import (
    FULL_TABLE,
    Cause,
    Destination,
    Gene,
    IncidentKind,
    Item,
    RoleId,
    Room,
)

Amount = Annotated[int, Meta(ge=0, le=1000)]
Words = Annotated[str, Meta(max_length=2000)]


class SetPieces(Correction, frozen=True):
    seat: int
    pieces: Amount


class AddItem(Correction, frozen=True):
    seat: int
    item: Item


class RemoveItem(Correction, frozen=True):
    seat: int
    item: Item


class SetVote(Correction, frozen=True):
    seat: int
    twelfths: Annotated[int, Meta(ge=0, le=24)]


class SetHull(Correction, frozen=True):
    hull: Amount


class SetEngines(Correction, frozen=True):
    engines: Annotated[int, Meta(ge=0, le=5)]


class SetDistance(Correction, frozen=True):
    parsecs_left: Amount


class DeclareDead(Correction, frozen=True):
    seat: int
    cause: Cause


class SetNextIncident(Correction, frozen=True):
    """No incident makes tomorrow a quiet day."""

    incident: IncidentKind | None = None


class SetNextMission(Correction, frozen=True):
    destination: Destination


class SetListNight(Correction, frozen=True):
    """The Role + Player list unlocks on that night, and no mission unlocks it sooner."""

    night: Amount


class SetRoom(Correction, frozen=True):
    room: Room
    locked: bool = False


class MoveCard(Correction, frozen=True):
    seat: int
    to: int


class Nature(StrEnum):
    HUMAN = auto()
    # Whichever of the three the dice say.
    ALIEN = auto()
    ASSASSIN = auto()
    DESTROYER = auto()
    TECHNOPHOBE = auto()


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """What the máster wants for one seat. The dice decide what she leaves out."""

    seat: int
    role: RoleId | None = None
    nature: Nature | None = None
    card: bool = False

    @property
    def alien(self) -> bool:
        return self.nature not in (None, Nature.HUMAN)

    @property
    def strain(self) -> Gene | None:
        return next((gene for gene in Gene if gene.value == self.nature), None)


class Recast(Correction, frozen=True):
    """Deals the whole table anew, so that the first deal tells nobody anything about the second."""

    parts: Annotated[tuple[Part, ...], Meta(max_length=FULL_TABLE)] = ()


class Result(StrEnum):
    SUCCESS = auto()
    FAILURE = auto()


class Resolve(Correction, frozen=True):
    """Settles a matter of the docket, by its key. A result brings the effects that its card has for it."""

    matter: Annotated[str, Meta(max_length=40)]
    result: Result | None = None
    announcement: Words = ""
    # For those concerned alone.
    whisper: Words = ""


class Tell(Correction, frozen=True):
    seat: int
    whisper: Words


AnyCorrection = (
    Recast
    | Resolve
    | Tell
    | SetNextIncident
    | SetNextMission
    | SetListNight
    | SetRoom
    | MoveCard
    | SetPieces
    | AddItem
    | RemoveItem
    | SetVote
    | SetHull
    | SetEngines
    | SetDistance
    | DeclareDead
)
