"""What a máster can put right."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Correction
from astrolabio.games.imperium.terms import TOP_INFLUENCE, TROOPS, Faction

Troops = Annotated[int, Meta(ge=0, le=TROOPS)]


class Good(StrEnum):
    POINTS = auto()
    SOLARI = auto()
    SPICE = auto()
    WATER = auto()
    PERSUASION = auto()
    SWORDS = auto()


class SetGood(Correction, frozen=True):
    seat: int
    good: Good
    amount: Annotated[int, Meta(ge=0, le=99)]


class SetTroops(Correction, frozen=True):
    """The rest of the twelve go to the supply."""

    seat: int
    garrison: Troops
    fighters: Troops


class SetInfluence(Correction, frozen=True):
    """The point at 2 and the alliance follow. The bonus at 4 is not paid."""

    seat: int
    faction: Faction
    level: Annotated[int, Meta(ge=0, le=TOP_INFLUENCE)]


class GiveControl(Correction, frozen=True):
    seat: int
    place: str


class FreePlace(Correction, frozen=True):
    place: str


class GiveCard(Correction, frozen=True):
    """From the row or the reserve to the seat's discards, without what buying it would give."""

    seat: int
    card: str


AnyCorrection = SetGood | SetTroops | SetInfluence | GiveControl | FreePlace | GiveCard
