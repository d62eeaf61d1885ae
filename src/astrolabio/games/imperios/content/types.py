"""The shape of the content files."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from astrolabio.engine import Text
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.terms import Attribute, Levels

# In cells: the furthest that any action reaches.
REACH = 10

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Size = Annotated[int, Meta(ge=1, le=10)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]
Name = Annotated[str, Meta(min_length=1, max_length=26)]
RolledAtAPlanet = Annotated[str, Meta(pattern="^(commerce|research|breed|bombard|colonize|spy|invade)$")]
RolledAgainstAPlanet = Annotated[str, Meta(pattern="^(bombard|spy|invade)$")]


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Band(Item, frozen=True):
    """A row of the distance table."""

    up_to: Positive
    cost: Count
    difficulty: int


class Catastrophe(StrEnum):
    DEATHS = auto()
    FINE = auto()
    RESOURCES = auto()
    HABITABILITY = auto()
    SETBACK = auto()
    LEADER = auto()


class Mishap(Item, frozen=True):
    """A face of the die of scientific catastrophes."""

    effect: Catastrophe
    amount: Positive = 1


class Start(Item, frozen=True):
    money: Count
    home_kind: Id
    home_size: Size
    home_resources: int
    home_population: Size
    # The leader's roll is against its age less this.
    leader_grace: int


class RaceLimits(Item, frozen=True):
    points: int
    lowest: int
    highest: int
    combate_and_flota: int

    def fault_in(self, race: Levels) -> Why | None:
        levels = race.by_attribute().values()
        if min(levels) < self.lowest or max(levels) > self.highest:
            return Why.ATTRIBUTE_RANGE
        if sum(levels) != self.points:
            return Why.RACE_POINTS
        return Why.TOO_WARLIKE if race.combate + race.flota > self.combate_and_flota else None


class Zone(Item, frozen=True):
    """What planets are drawn from: each is a list to pick one entry of."""

    sizes: Annotated[tuple[Size, ...], Meta(min_length=1)]
    resources: Annotated[tuple[int, ...], Meta(min_length=1)]
    trait_percent: Annotated[int, Meta(ge=0, le=100)]


class Chart(Item, frozen=True):
    home_gap: Annotated[int, Meta(ge=11, le=13)]
    # For each planet of a neighbourhood, its least and greatest distance from the home world.
    orbits: Annotated[
        tuple[tuple[Annotated[int, Meta(ge=2, le=6)], Annotated[int, Meta(ge=3, le=6)]], ...],
        Meta(min_length=1, max_length=4),
    ]
    # How far the worth of two neighbourhoods may be from the galaxy's usual one.
    tolerance: Count
    near: Zone
    frontier: Zone


class Kind(Item, frozen=True):
    """A type of planet."""

    id: Id
    name: Text
    habitability: int
    weight: Count
    surface: Literal["lands", "bands", "craters", "cracks", "caps"]
    colours: tuple[Colour, Colour]


class Trait(Item, frozen=True):
    id: Id
    name: Text
    help: Text
    # How often it is drawn near a home world and on the frontier, and what it adds to a planet's worth.
    near: Count = 0
    frontier: Count = 0
    worth: int = 0
    growth: int = 0
    income: int = 0
    # Added to these rolls when they are made at or from the planet, and when they are made against it.
    from_here: dict[RolledAtAPlanet, int] = {}
    against: dict[RolledAgainstAPlanet, int] = {}
    # Levels of independent population that the planet starts with.
    natives: Count = 0
    # It destroys colony fleets until a bombardment succeeds.
    monster: bool = False
    # The first empire to hold the planet takes this money, or an advance, and the trait is gone.
    treasure: Count = 0
    relic: bool = False


class Race(Item, frozen=True):
    id: Id
    name: Text
    help: Text
    attributes: Levels


class Names(Item, frozen=True):
    empires: Annotated[tuple[Name, ...], Meta(min_length=12)]
    leaders: Annotated[tuple[Name, ...], Meta(min_length=12)]
    planets: Annotated[tuple[Name, ...], Meta(min_length=72)]


class Content(Struct, frozen=True):
    distance: tuple[Band, ...]
    catastrophes: tuple[Mishap, ...]
    start: Start
    race_limits: RaceLimits
    chart: Chart
    kinds: tuple[Kind, ...]
    traits: tuple[Trait, ...]
    races: tuple[Race, ...]
    names: Names
    advance_titles: dict[Attribute, tuple[Text, ...]]
