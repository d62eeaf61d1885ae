"""What whoever runs the table can change. A host can only extend the limit; the rest is for a máster."""

from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Correction
from astrolabio.games.imperios.terms import Attribute

Level = Annotated[int, Meta(ge=-20, le=99)]
Size = Annotated[int, Meta(ge=1, le=10)]
Coordinate = Annotated[int, Meta(ge=1, le=99)]


class ExtendLimit(Correction, frozen=True):
    """One more block of turns (R22)."""


class SetMoney(Correction, frozen=True):
    seat: int
    money: Annotated[int, Meta(ge=0, le=9999)]


class SetAttribute(Correction, frozen=True):
    seat: int
    attribute: Attribute
    level: Level


class SetLeader(Correction, frozen=True):
    seat: int
    age: Annotated[int, Meta(ge=0, le=99)]
    dead: bool = False


class RevealPlanet(Correction, frozen=True):
    seat: int
    planet: int


class ReviveEmpire(Correction, frozen=True):
    """A seat that is out starts again, with a planet that nobody owns as its home world."""

    seat: int
    planet: int


class SetPopulation(Correction, frozen=True):
    planet: int
    species: int
    levels: Annotated[int, Meta(ge=0, le=10)]


class SetOwner(Correction, frozen=True):
    """An empty planet gets one level of its new owner's species. With no `seat` it becomes independent."""

    planet: int
    seat: int | None = None


class ReshapePlanet(Correction, frozen=True):
    planet: int
    size: Size
    habitability: Level
    resources: Level


class AddTrait(Correction, frozen=True):
    planet: int
    trait: str


class RemoveTrait(Correction, frozen=True):
    planet: int
    trait: str


class AddPlanet(Correction, frozen=True):
    name: str
    x: Coordinate
    y: Coordinate
    kind: str
    size: Size
    resources: Level = 0


OfAnEmpire = SetMoney | SetAttribute | SetLeader | RevealPlanet | ReviveEmpire
OfAPlanet = SetPopulation | SetOwner | ReshapePlanet | AddTrait | RemoveTrait
AnyCorrection = ExtendLimit | OfAnEmpire | OfAPlanet | AddPlanet
