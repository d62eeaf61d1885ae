"""What the rules work on during one step."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from astrolabio.engine import Dice, Log
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.events import ActionResolved, PlanetEmptied, Private
from astrolabio.games.imperios.rules.galaxy import intelligence, species
from astrolabio.games.imperios.state import People, State
from astrolabio.games.imperios.terms import Advance, Attribute, Report


class Gains(Struct):
    """What an empire's actions have won, which arrives in the Final phase (R2)."""

    money: int = 0
    advances: list[Advance] = []
    # One entry for each level won by research. Only these raise the difficulty of more research (R11).
    researched: list[Attribute] = []
    combate: int = 0
    production: int = 0
    levies: People = {}
    sabotage: dict[int, int] = {}
    setbacks: list[Attribute] = []
    births: dict[int, int] = {}
    # The rivals whose turn, and whose race, its spies will report on.
    agendas: tuple[int, ...] = ()
    biologies: tuple[int, ...] = ()


class Convoy(NamedTuple):
    seat: int
    origin: int
    target: int
    passengers: People


class Scene(Struct):
    state: State
    content: Catalog
    dice: Dice
    log: Log

    # The rest is noted while a turn's actions resolve, and none of it outlives the Final phase.
    gains: dict[int, Gains] = field(default_factory=lambda: defaultdict(Gains))
    convoys: list[Convoy] = []
    defences: dict[int, int] = {}
    changed_hands: set[int] = set()
    # The empires that have openly sent a fleet to each planet.
    visitors: dict[int, list[int]] = {}
    resolved: list[ActionResolved] = []
    # The empires' planets as they were when orders opened, for the spies to report on.
    territories: dict[int, Report] = {}

    def tell(self, seat: int, event: Private) -> None:
        self.log.tell(seat, replace(event, to=seat))

    def kept(self, seat: int, planet: int) -> bool:
        """Whether the empire has held the planet ever since orders opened."""
        return self.state.planets[planet].owner == seat and planet not in self.changed_hands

    def hand_over(self, index: int, owner: int | None) -> None:
        """The former owner is left with a report of the planet as it goes."""
        planet = self.state.planets[index]
        former, planet.owner = planet.owner, owner
        planet.converts = True
        self.changed_hands.add(index)
        self.defences.pop(index, None)
        if owner is not None:
            self.state.empires[owner].reports.pop(index, None)
            if planet.first_owner is None:
                planet.first_owner = owner
        if former is not None:
            intelligence.survey(self.state, former, index)

    def kill(self, index: int, levels: int, first: int | None = None) -> int:
        """Returns how many levels died."""
        planet = self.state.planets[index]
        dead = species.take(planet.population, levels, planet.owner, first)
        self.abandon_if_empty(index)
        return sum(dead.values())

    def abandon_if_empty(self, index: int) -> None:
        """A planet with no people has no owner, and nobody's claim on it survives (R17)."""
        planet = self.state.planets[index]
        if planet.population:
            return
        if planet.owner is not None:
            self.tell(planet.owner, PlanetEmptied(index))
            self.hand_over(index, None)
        if planet.ruins_of is None:
            planet.ruins_of = planet.first_owner
        planet.first_owner = None
