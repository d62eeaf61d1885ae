"""What a máster can put right."""

from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Correction
from astrolabio.games.retribution.terms import Cause, IncidentKind, Item

Amount = Annotated[int, Meta(ge=0, le=1000)]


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


AnyCorrection = (
    SetPieces
    | AddItem
    | RemoveItem
    | SetVote
    | SetHull
    | SetEngines
    | SetDistance
    | DeclareDead
    | SetNextIncident
)
