"""What the rules keep in hand while they resolve a turn. None of it outlives the Final phase."""

from collections import defaultdict
from types import MappingProxyType
from typing import Any, NamedTuple, cast

from msgspec import Struct

from astrolabio.engine import Dice, Draw, Log
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.events import ActionResolved, Fumbled, PlanetEmptied
from astrolabio.games.imperios.results import Did, Effect
from astrolabio.games.imperios.rules import intelligence, species
from astrolabio.games.imperios.state import Empire, People, State
from astrolabio.games.imperios.terms import Advance, Attribute, Report

# Read-only, so that the many actions that cost no people can share it.
_NOBODY = cast("dict[int, Any]", MappingProxyType({}))


class Gains(Struct, gc=False):
    """What an empire's actions have won, which arrives in the Final phase (R2)."""

    money: int = 0
    advances: list[Advance] = []
    combate: int = 0
    production: int = 0
    levies: People = {}
    sabotage: dict[int, int] = {}
    setbacks: list[Attribute] = []
    births: dict[int, int] = {}
    # The rivals whose turn, and whose race, its spies will report on.
    agendas: tuple[int, ...] = ()
    biologies: tuple[int, ...] = ()

    def levels_in(self, attribute: Attribute) -> int:
        levels = self.combate if self.combate and attribute is Attribute.COMBATE else 0
        for advance in self.advances:
            levels += advance.fields.count(attribute)
        return levels


class Convoy(NamedTuple):
    seat: int
    origin: int
    target: int
    passengers: People


class Turn:
    def __init__(self, state: State, content: Content, dice: Dice, log: Log) -> None:
        # Whoever makes one is about to change the state.
        state.memo.forget()
        self.state = state
        # Those that were in play when it began.
        self.living = state.living()
        self.content = content
        self.dice = dice
        self.log = log
        self.gains: defaultdict[int, Gains] = defaultdict(Gains)
        self.convoys: list[Convoy] = []
        self.defences: dict[int, int] = {}
        self.changed_hands: set[int] = set()
        # The empires that have openly sent a fleet to each planet.
        self.visitors: dict[int, tuple[int, ...]] = {}
        self.resolved: list[ActionResolved] = []
        # The empires' planets as they were when orders opened, kept only if there are spies about.
        self.territories: dict[int, Report] = {}

    def kept(self, seat: int, planet: int) -> bool:
        """Whether the empire has held the planet ever since orders opened."""
        return self.state.planets[planet].owner == seat and planet not in self.changed_hands

    def hand_over(self, index: int, owner: int | None) -> None:
        """The former owner is left with a report of the planet as it goes."""
        planet = self.state.planets[index]
        former, planet.owner = planet.owner, owner
        planet.converts = True
        self.state.memo.domains = None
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
        planet = self.state.planets[index]
        if planet.owner is not None and not planet.population:
            self.log.tell(planet.owner, PlanetEmptied(index))
            self.hand_over(index, None)

    def new_to(self, seat: int, rival: int) -> list[Advance]:
        """The rival's advances that the empire neither holds nor is about to."""
        held = {advance.id for advance in self.state.empires[seat].advances + self.gains[seat].advances}
        return [advance for advance in self.state.empires[rival].advances if advance.id not in held]


class Action(Struct, gc=False):
    """One empire's action while it resolves."""

    turn: Turn
    state: State
    seat: int
    name: str
    empire: Empire
    gains: Gains
    # The key of its dice, if it is rolled.
    subject: str = ""
    # The population that it has cost, by planet and all together.
    paid: dict[int, People] = _NOBODY
    people: People = _NOBODY
    effects: tuple[Effect, ...] = ()

    def draw(self, purpose: str) -> Draw:
        return self.turn.dice.draw(purpose, self.seat, self.subject)

    def note(
        self,
        did: Did,
        amount: int = 0,
        planet: int | None = None,
        rival: int | None = None,
        advance: Advance | None = None,
    ) -> None:
        self.effects += (Effect(did, amount, planet, rival, advance),)

    def earn(self, money: int, did: Did = Did.EARNED) -> None:
        self.gains.money += money
        self.note(did, money)

    def lose_money(self, money: int) -> None:
        if lost := min(money, self.empire.money):
            self.empire.money -= lost
            self.note(Did.LOST_MONEY, lost)

    def discover(self, fields: tuple[Attribute, ...], name: str = "") -> None:
        """A new advance. Its id counts nothing that a thief could learn from."""
        draw = self.draw("advance")
        field = fields[0]
        titles = list(range(len(self.turn.content.advance_titles[field])))
        unused = titles.copy()
        for held in self.empire.advances + self.gains.advances:
            if held.fields[0] is field and held.title in unused:
                unused.remove(held.title)
        title = draw.pick(unused or titles)
        advance = Advance(f"{self.state.turn}-{draw.die(16**10):x}", fields, self.state.turn, name, title)
        self.gains.advances.append(advance)
        self.note(Did.DISCOVERED, advance=advance)

    def copy_advance(self, rival: int) -> bool:
        """Copies one of the rival's advances at random, if it has a new one."""
        if not (new := self.turn.new_to(self.seat, rival)):
            return False
        advance = self.draw("loot").pick(new)
        self.gains.advances.append(advance)
        self.note(Did.COPIED, rival=rival, advance=advance)
        return True

    def disgrace(self) -> None:
        """The whole galaxy hears of the fumble."""
        self.turn.log.announce(Fumbled(self.seat, self.name))
