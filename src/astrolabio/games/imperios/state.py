"""The whole truth about a galaxy. Planets and empires are known by their index, and an empire's is its seat.

Nothing here depends on the order of a dictionary's keys, which storage need not keep.
"""

from msgspec import Struct, field

from astrolabio.engine import Outcome
from astrolabio.games.imperios.moves import Order, Transport
from astrolabio.games.imperios.terms import (
    Advance,
    Alliance,
    Attribute,
    Dossier,
    Levels,
    Offer,
    Raid,
    Report,
    Sounding,
)

# Levels of population by species. A species with none has no entry.
People = dict[int, int]

# The turn in which races are designed.
DESIGN = 0
# The state is stored at every turn, so it keeps only this many turns of its past. The rest is in the events.
REMEMBERED_TURNS = 20


class Planet(Struct, omit_defaults=True):
    """With people and no owner, it is independent."""

    name: str
    x: int
    y: int
    size: int
    habitability: int
    resources: int
    kind: str = ""
    traits: tuple[str, ...] = ()
    owner: int | None = None
    home_of: int | None = None
    # The first empire to hold it since it last stood empty. A rebellion gives it back to that one.
    first_owner: int | None = None
    # Its first owner ever, once it has stood empty. Only the check of release 1's records reads it.
    ruins_of: int | None = None
    population: People = {}
    converts: bool = True

    @property
    def levels(self) -> int:
        return sum(self.population.values())


class Empire(Struct, omit_defaults=True):
    name: str
    money: int = 0
    faction: int | None = None
    # All seven, with the advances counted in.
    attributes: dict[Attribute, int] = field(default_factory=Levels().by_attribute)
    advances: list[Advance] = []
    leader: str = ""
    # How many leaders it has had, this one included.
    reign: int = 1
    leader_age: int = 0
    leader_alive: bool = True
    out: bool = False
    # The turn in which it went out, and whether it resigned. They decide its rank.
    out_since: int = 0
    resigned: bool = False
    # Its total Importancia after each of the remembered turns.
    importance: list[int] = []

    # What last turn left to this one, and to this one only
    production: int = 0
    levies: People = {}
    sabotage: dict[int, int] = {}
    setbacks: list[Attribute] = []

    # What it knows
    contacts: list[int] = []
    reports: dict[int, Report] = {}
    dossiers: dict[int, Dossier] = {}
    # By rival, the advances that it has been shown or offered.
    shown: dict[int, list[Advance]] = {}
    soundings: list[Sounding] = []
    raids: list[Raid] = []

    # Allies whose upkeep it has switched off.
    stops_paying: list[int] = []
    # Former allies that it cannot attack until next turn.
    truces: list[int] = []
    # By receiver: the turn of each offer that it has made lately, and how many it made before those.
    offers_made: dict[int, tuple[int, ...]] = {}
    earlier_offers: dict[int, int] = {}
    # The Transport that each of its offers of population will need. Its action and its cost are reserved.
    held_back: list[Transport] = []

    # Its player
    orders: list[Order] = []
    # The orders that it has last removed this turn, each with the place that it had.
    removed: list[tuple[int, Order]] = []
    last_orders: tuple[Order, ...] = ()
    ready: bool = False
    missed: int = 0
    absent_until: int = 0


class State(Struct):
    planets: list[Planet]
    empires: list[Empire]
    turn: int = DESIGN
    turn_limit: int | None = None
    alliances_stack: bool = True
    advance_lifespan: int | None = None
    balanced: bool = False
    alliances: list[Alliance] = []
    offers: list[Offer] = []
    # Accepted this turn. Their money has left both reserves.
    trades: list[Offer] = []
    outcome: Outcome | None = None

    def planets_of(self, seat: int) -> list[int]:
        return [index for index, planet in enumerate(self.planets) if planet.owner == seat]

    def holdings(self) -> list[list[int]]:
        """The planets of every seat."""
        held: list[list[int]] = [[] for _ in self.empires]
        for index, planet in enumerate(self.planets):
            if planet.owner is not None:
                held[planet.owner].append(index)
        return held

    def living(self) -> list[int]:
        return [seat for seat, empire in enumerate(self.empires) if not empire.out]
