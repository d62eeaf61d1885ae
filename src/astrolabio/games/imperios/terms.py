"""The small immutable values that the state, moves, events and views all speak of."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import astuple

# A species is the seat of the empire that it began in, or this.
NATIVES = -1

# Levels of population as (species, levels), in order of species.
Census = tuple[tuple[int, int], ...]


class Attribute(StrEnum):
    COMBATE = auto()
    FLOTA = auto()
    ADAPTABILIDAD = auto()
    CIENCIA = auto()
    COMERCIO = auto()
    ORGANIZACION = auto()
    ESPIONAJE = auto()


_ATTRIBUTES = tuple(Attribute)


class Mission(StrEnum):
    STEAL = auto()
    SABOTAGE = auto()
    TERRORISM = auto()
    ASSASSINATION = auto()
    AGENDA = auto()
    BIOLOGY = auto()
    TERRITORIES = auto()


class Pact(StrEnum):
    """The type of an alliance."""

    MILITAR = auto()
    CIENTIFICA = auto()
    COMERCIAL = auto()


class Value(Struct, frozen=True, gc=False, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Levels(Value, frozen=True):
    """A level in each attribute."""

    combate: int = 0
    flota: int = 0
    adaptabilidad: int = 0
    ciencia: int = 0
    comercio: int = 0
    organizacion: int = 0
    espionaje: int = 0

    @classmethod
    def of(cls, levels: Mapping[Attribute, int]) -> Self:
        return cls(*[levels.get(attribute, 0) for attribute in _ATTRIBUTES])

    def by_attribute(self) -> dict[Attribute, int]:
        return dict(zip(_ATTRIBUTES, astuple(self), strict=True))


class Advance(Value, frozen=True):
    """One discovery. Its copies share the `id`, and each holder may rename its own."""

    id: str
    # One entry for each level that it gives.
    fields: tuple[Attribute, ...]
    # The turn in which it was discovered.
    turn: int = 0
    name: str = ""
    # Which of the content's names for its field it goes by while `name` is empty.
    title: int = 0


class Survey(Value, frozen=True):
    """A planet as it was in one turn."""

    turn: int
    name: str
    size: int
    habitability: int
    resources: int
    kind: str = ""
    traits: tuple[str, ...] = ()
    home_of: int | None = None
    population: Census = ()

    @property
    def levels(self) -> int:
        return sum(levels for _, levels in self.population)


class Report(Value, frozen=True):
    """Who held a foreign planet in one turn. A battle tells that much; only exploring adds the survey."""

    turn: int
    owner: int | None = None
    inhabited: bool = False
    survey: Survey | None = None


class Dossier(Value, frozen=True):
    """What the Biología mission brought back."""

    turn: int
    attributes: Levels
    advances: tuple[Advance, ...] = ()


class Sounding(Value, frozen=True):
    """The part of a difficulty that a rival's attributes made, the last time that this action met it."""

    rival: int
    action: str
    level: int
    turn: int


class Raid(Value, frozen=True):
    """An invasion or a bombardment, as its victim remembers it."""

    turn: int
    attacker: int
    origin: int
    planet: int


class Goods(Value, frozen=True):
    """One side of a trade. `population` is to be shipped to the other side's planet `landing`."""

    money: int = 0
    advances: tuple[str, ...] = ()
    planets: tuple[int, ...] = ()
    population: int = 0
    landing: int | None = None


class Offer(Value, frozen=True):
    """An alliance if it has a `pact`, else a trade. `number` counts this sender's offers to this receiver."""

    sender: int
    receiver: int
    number: int
    turn: int
    pact: Pact | None = None
    gives: Goods = Goods()
    asks: Goods = Goods()
    # Those that either side names.
    advances: tuple[Advance, ...] = ()

    def sides(self) -> tuple[tuple[int, int, Goods], tuple[int, int, Goods]]:
        """Each side as (giver, taker, goods)."""
        return (self.sender, self.receiver, self.gives), (self.receiver, self.sender, self.asks)


class Alliance(Value, frozen=True):
    between: tuple[int, int]
    pact: Pact
    # The first turn in which it holds.
    since: int = 0

    def partner_of(self, seat: int) -> int:
        return self.between[1] if seat == self.between[0] else self.between[0]
