"""The small immutable values that the state, moves, events and views all speak of."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple

# A species is known by the seat of its empire. Natives have no empire, so they go by this number.
NATIVES = -1

# Levels of population as (species, levels), in order of species.
Census = tuple[tuple[int, int], ...]
Faces = tuple[int, int, int, int]

# What a move can name. These bounds are far beyond any game, and are checked as the move is read.
Name = Annotated[str, Meta(max_length=200)]
Planets = Annotated[tuple[int, ...], Meta(max_length=1000)]
AdvanceIds = Annotated[tuple[Name, ...], Meta(max_length=5000)]


class Attribute(StrEnum):
    COMBATE = auto()
    FLOTA = auto()
    ADAPTABILIDAD = auto()
    CIENCIA = auto()
    COMERCIO = auto()
    ORGANIZACION = auto()
    ESPIONAJE = auto()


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
        return cls(*[levels.get(attribute, 0) for attribute in Attribute])

    def by_attribute(self) -> dict[Attribute, int]:
        return dict(zip(Attribute, astuple(self), strict=True))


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
    # A sighting after the survey leaves its population `outdated`, unless it follows how many are `left`.
    outdated: bool = False
    left: int | None = None

    @property
    def levels(self) -> int | None:
        """The planet's population in the report's turn, or None if the empire cannot know it."""
        if not self.inhabited:
            return 0
        if self.survey and self.survey.turn == self.turn and not self.outdated:
            return self.survey.levels or None
        return self.left


class Dossier(Value, frozen=True):
    """What the Biología mission brought back."""

    turn: int
    attributes: Levels
    advances: tuple[Advance, ...] = ()


class Sounding(Value, frozen=True):
    """How strong a rival's defence against an action was, the last time that the empire tried it."""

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
    advances: AdvanceIds = ()
    planets: Planets = ()
    population: int = 0
    landing: int | None = None


class Listing(Value, frozen=True):
    """A planet as an offer describes it, so that both sides read the same words."""

    planet: int
    # Empty if the sender does not know it.
    name: str = ""
    # Only of a planet that the sender is giving away.
    survey: Survey | None = None


class Offer(Value, frozen=True):
    """An alliance if it has a `pact`, else a trade. `number` counts this sender's offers to this receiver."""

    sender: int
    receiver: int
    number: int
    turn: int
    pact: Pact | None = None
    gives: Goods = Goods()
    asks: Goods = Goods()
    # The advances that either side names by id, so that both can read what they are.
    advances: tuple[Advance, ...] = ()
    listings: tuple[Listing, ...] = ()

    @property
    def moves_people(self) -> bool:
        return bool(self.gives.population or self.asks.population)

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


class Result(StrEnum):
    SUCCESS = auto()
    CRITICAL = auto()
    FAILURE = auto()
    FUMBLE = auto()
    # Neither done nor paid.
    DROPPED = auto()
    # Paid, and not done.
    LOST = auto()


class Modifier(Value, frozen=True):
    """Worded by the phrase `source.<source>`, or by the name of its `trait`."""

    source: str
    value: int
    trait: str = ""


class Roll(Value, frozen=True):
    """`total` is the faces plus the `modifiers`, and `difficulty` the sum of the `obstacles`."""

    faces: Faces
    modifiers: tuple[Modifier, ...]
    obstacles: tuple[Modifier, ...]
    total: int
    difficulty: int
    result: Result

    @property
    def dice(self) -> int:
        return sum(self.faces)

    @property
    def critical(self) -> bool:
        return self.result is Result.CRITICAL

    @property
    def success(self) -> bool:
        """A critical is one too."""
        return self.result in (Result.SUCCESS, Result.CRITICAL)

    @property
    def fumble(self) -> bool:
        return self.result is Result.FUMBLE

    @property
    def degree(self) -> int:
        return max(0, self.total - self.difficulty)


class Did(StrEnum):
    """What came of an action, or why nothing did."""

    PLANET_LOST = auto()
    NO_MONEY = auto()
    NO_POPULATION = auto()
    TARGET_OWN = auto()
    TARGET_OCCUPIED = auto()
    TARGET_EMPTY = auto()
    TARGET_FRIENDLY = auto()
    TARGET_INDEPENDENT = auto()
    TARGET_FULL = auto()
    TARGET_LOST = auto()
    DEVOURED = auto()

    EARNED = auto()
    LOST_MONEY = auto()
    FORTIFIED = auto()
    DISCOVERED = auto()
    BORN = auto()
    DIED = auto()
    PRODUCED = auto()
    RESOURCES_FELL = auto()
    HABITABILITY_FELL = auto()
    SETBACK = auto()
    LEADER_DIED = auto()
    KILLED = auto()
    EMPTIED = auto()
    SLEW_MONSTER = auto()
    SETTLED = auto()
    SALVAGED = auto()
    EXPLORED = auto()
    CONQUERED = auto()
    REPELLED = auto()
    COPIED = auto()
    SHIPPED = auto()
    NOTHING_TO_STEAL = auto()
    SABOTAGED = auto()
    ASSASSINATED = auto()
    THRONE_EMPTY = auto()
    READ_AGENDA = auto()
    READ_BIOLOGY = auto()
    MAPPED = auto()
    BETRAYED = auto()
    LEVIED = auto()
    HARDENED = auto()
    SPARED = auto()
    REVOLT = auto()


class Effect(Value, frozen=True):
    """Worded by the phrase `effect.<did>`."""

    did: Did
    amount: int = 0
    planet: int | None = None
    rival: int | None = None
    advance: Advance | None = None
    survey: Survey | None = None
