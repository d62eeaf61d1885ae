"""The shape of the content files."""

from enum import StrEnum, auto
from math import comb
from typing import Annotated, Literal

from msgspec import Meta, Struct

from astrolabio.engine import Text, refers_to
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.terms import Attribute, Levels

# In cells: the furthest that any action reaches.
REACH = 10
# The size of the largest planet.
LARGEST = 10
# The largest galaxy that can be drawn.
COLUMNS, ROWS, MOST_PLANETS = 60, 40, 72
# Levels are priced in credits, and each of a race's points is worth this many.
CREDITS_PER_POINT = 20

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Signed = Annotated[int, Meta(ge=-1000, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Size = Annotated[int, Meta(ge=1, le=LARGEST)]
Level = Annotated[int, Meta(ge=-20, le=20)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]
Name = Annotated[str, Meta(min_length=1, max_length=26)]
KindId = Annotated[str, refers_to("kinds")]
TraitIds = Annotated[tuple[Annotated[str, refers_to("traits")], ...], Meta(max_length=3)]
RolledAtAPlanet = Literal[
    "commerce", "research", "breed", "bombard", "colonize", "spy", "invade", "levy", "oppress"
]
RolledAgainstAPlanet = Literal["bombard", "spy", "invade"]
Icon = Literal[
    "artefacts", "natives", "monster", "derelict", "crystals", "spores", "flares", "rings", "nebula",
    "anomaly", "gate", "breed", "levy", "oppress", "defend", "research", "money",
]  # fmt: skip
Portrait = Literal["pioneers", "warriors", "sages", "merchants", "swarm", "shadows", "corsairs", "hive"]

_LONG_LIST = Meta(max_length=1000)


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Band(Item, frozen=True):
    """A row of the distance table."""

    up_to: Positive
    cost: Count
    difficulty: Signed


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
    """What each empire starts with."""

    money: Count
    home_kind: KindId
    home_size: Size
    home_resources: Signed
    home_population: Size
    # The leader's roll is against its age less this.
    leader_grace: Signed
    home_traits: TraitIds = ()
    # It holds this many of the nearest free planets, each with one level of population.
    colonies: Annotated[int, Meta(ge=0, le=4)] = 0
    # It has explored the planets within this many cells of its home world.
    explored: Annotated[int, Meta(ge=0, le=100)] = 0
    in_contact: bool = False


class Price(Item, frozen=True):
    """In credits: what an attribute's levels cost, and what going below 0 gives back."""

    first: Count
    # How much dearer each level is than the one before.
    rise: Count
    refund: Count

    def of(self, level: int) -> int:
        return level * self.refund if level < 0 else level * self.first + self.rise * comb(level, 2)


class RaceLimits(Item, frozen=True):
    """For the races that players design."""

    points: Annotated[int, Meta(ge=-140, le=140)]
    lowest: Level
    highest: Level
    combate_and_flota: Signed
    # With none, the levels must add up to the points.
    prices: dict[Attribute, Price] = {}

    @property
    def levels(self) -> range:
        return range(self.lowest, self.highest + 1)

    @property
    def budget(self) -> int:
        return self.points * CREDITS_PER_POINT if self.prices else self.points

    def price(self, attribute: Attribute, level: int) -> int:
        return self.prices[attribute].of(level) if self.prices else level

    def cost(self, race: Levels) -> int:
        return sum(self.price(*pair) for pair in race.by_attribute().items())

    def fault_in(self, race: Levels) -> Why | None:
        levels = race.by_attribute().values()
        if min(levels) < self.lowest or max(levels) > self.highest:
            return Why.ATTRIBUTE_RANGE
        if self.prices and self.cost(race) > self.budget:
            return Why.OVER_BUDGET
        if not self.prices and self.cost(race) != self.budget:
            return Why.RACE_POINTS
        return Why.TOO_WARLIKE if race.combate + race.flota > self.combate_and_flota else None


class Zone(Item, frozen=True):
    """What planets are drawn from: each is a list to pick one entry of."""

    sizes: Annotated[tuple[Size, ...], Meta(min_length=1), _LONG_LIST]
    resources: Annotated[tuple[Signed, ...], Meta(min_length=1), _LONG_LIST]
    trait_percent: Percent
    # Added to each planet, at a table with the `balanced` option.
    extra_size: Annotated[int, Meta(ge=-9, le=9)] = 0
    extra_resources: Level = 0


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
    habitability: Signed
    weight: Count
    surface: Literal["lands", "bands", "craters", "cracks", "caps"]
    colours: tuple[Colour, Colour]


class Trait(Item, frozen=True):
    id: Id
    name: Text
    # With none, its effects are put into words.
    help: Text | None = None
    icon: Icon | None = None
    growth: Signed = 0
    income: Signed = 0
    # Added to these rolls when they are made at or from the planet, and when they are made against it.
    from_here: dict[RolledAtAPlanet, Signed] = {}
    against: dict[RolledAgainstAPlanet, Signed] = {}
    # Levels of independent population that the planet starts with.
    natives: Count = 0
    # It destroys colony fleets until a bombardment succeeds.
    monster: bool = False
    # The first empire to hold the planet takes this money, or an advance, and the trait is gone.
    treasure: Count = 0
    relic: bool = False
    # How often it is drawn near a home world and on the frontier, and what it adds to a planet's worth.
    near: Count = 0
    frontier: Count = 0
    worth: Signed = 0
    # It is drawn only at a table with the `balanced` option.
    balanced_only: bool = False

    @property
    def picture(self) -> str:
        return self.icon or self.id

    @property
    def needs_no_owner(self) -> bool:
        """It stands in the way of the first empire to come, or rewards it."""
        return bool(self.natives or self.monster or self.treasure or self.relic)


class Race(Item, frozen=True):
    id: Id
    name: Text
    help: Text
    attributes: Levels
    portrait: Portrait | None = None
    # Its attributes at a table without the `balanced` option, if they differ.
    by_the_book: Levels | None = None

    @property
    def picture(self) -> str:
        return self.portrait or self.id


class Place(Item, frozen=True):
    """A planet of a galaxy that is drawn by hand. Whatever it leaves out is left to the dice."""

    id: Id
    name: Name
    x: Annotated[int, Meta(ge=1, le=COLUMNS)]
    y: Annotated[int, Meta(ge=1, le=ROWS)]
    # Here an empire can start. What such a planet leaves out is as `Start` says.
    home: bool = False
    kind: KindId | None = None
    size: Size | None = None
    resources: Level | None = None
    traits: TraitIds | None = None


class Names(Item, frozen=True):
    empires: Annotated[tuple[Name, ...], Meta(min_length=12), _LONG_LIST]
    leaders: Annotated[tuple[Name, ...], Meta(min_length=12), _LONG_LIST]
    planets: Annotated[tuple[Name, ...], Meta(min_length=72, max_length=10_000)]


class Content(Struct, frozen=True, kw_only=True):
    # With none, each table's galaxy is generated as `chart` says.
    galaxy: Annotated[tuple[Place, ...], Meta(max_length=MOST_PLANETS)] = ()
    kinds: Annotated[tuple[Kind, ...], _LONG_LIST]
    traits: Annotated[tuple[Trait, ...], _LONG_LIST]
    races: Annotated[tuple[Race, ...], _LONG_LIST]
    start: Start
    race_limits: RaceLimits
    chart: Chart
    distance: Annotated[tuple[Band, ...], Meta(max_length=REACH)]
    catastrophes: Annotated[tuple[Mishap, ...], _LONG_LIST]
    names: Names
    advance_titles: dict[Attribute, Annotated[tuple[Text, ...], _LONG_LIST]]
