"""Which planet, empire or advance a name stands for."""

from collections.abc import Sequence
from typing import TypeVar

from astrolabio.engine import Refusal, Text
from astrolabio.forum.reading.names import Directory, loosely
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.secrecy.belief import believed
from astrolabio.games.imperios.secrecy.views import view
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.terms import NATIVES, Advance
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.lexicon import pieces_of, senses
from astrolabio.games.imperios.text.wording import model_of

T = TypeVar("T")

# A position is written with the first of these that no empire has taken.
NATIVE_NAMES = ("Nativos", "Natives", "(nativos)", "Nativo", "Nativa", "Nativas", "Native")


def only(kind: str, typed: str, *directories: Directory[T]) -> T:
    """What the name stands for in the first directory that has it."""
    for directory in directories:
        found = directory.find(typed)
        if len(found) == 1:
            return found[0]
        if found:
            raise Refusal(Fault.AMBIGUOUS_NAME, kind=kind, name=typed, candidates=directory.candidates(typed))
    candidates = next(filter(None, (directory.candidates(typed) for directory in directories)), [])
    raise Refusal(Fault.UNKNOWN_NAME, kind=kind, name=typed, candidates=candidates)


def in_both_languages(text: Text, value: T) -> list[tuple[str, T]]:
    return [(text.in_("es"), value), (text.in_("en"), value)]


def race_directory(content: Catalog) -> Directory[str]:
    return Directory(
        entry
        for race in content.races
        for entry in [*in_both_languages(race.name, race.id), (race.id, race.id)]
    )


class Gazetteer:
    """The names that orders can use."""

    def __init__(
        self,
        state: State,
        content: Catalog,
        players: Sequence[tuple[str, int]] = (),
        knower: int | None = None,
    ) -> None:
        """With a `knower`, the state is what that seat believes. Empires go by their players' names too."""
        self.state = state
        self.content = content
        self._as_known: dict[int, Gazetteer] = {} if knower is None else {knower: self}
        self.empires = Directory((empire.name, seat) for seat, empire in enumerate(state.empires))
        self.natives = Directory((name, NATIVES) for name in NATIVE_NAMES)
        self.planets = Directory((each.name, index) for index, each in enumerate(state.planets) if each.name)
        self.races = race_directory(content) if state.turn == DESIGN else Directory[str]()
        seats = range(len(state.empires))
        # A player may know a planet by a name that its owner has changed since.
        self.charts = [self._chart(seat) for seat in seats]
        self.advances = [self._advances(self.advances_of(seat)) for seat in seats]
        self.keys: set[str] = set()
        self.beginnings: set[str] = set()
        for directory in (self.empires, self.natives, self.planets, *self.charts):
            self._learn(directory)
        for titles in (self.races, *self.advances):
            self._learn(titles)
        for name, seat in [
            (n, s) for n, s in players if loosely(n) not in self.keys and pieces_of(n) not in senses()
        ]:
            self.empires.add(name, seat)
        self._learn(self.empires)
        # The parser must not take the signs in these for markup.
        called = [empire.name for empire in state.empires] + [planet.name for planet in state.planets]
        self.awkward = [name for name in called if name and not name.isalnum()]

    def known_to(self, seat: int) -> "Gazetteer":
        """Only the names that this empire knows."""
        if seat not in self._as_known:
            self._as_known[seat] = Gazetteer(believed(view(self.state, seat)), self.content, knower=seat)
        return self._as_known[seat]

    def is_planet(self, typed: str, seat: int | None) -> bool:
        return bool(self.planets.find(typed) or (seat is not None and self.charts[seat].find(typed)))

    def planet(self, typed: str, seat: int) -> int:
        try:
            return only("planet", typed, self.charts[seat], self.planets)
        except Refusal as refusal:
            if refusal.code == Fault.AMBIGUOUS_NAME:
                found = [
                    self.state.planets[i] for i in self.charts[seat].find(typed) or self.planets.find(typed)
                ]
                refusal.facts["candidates"] = [f"{planet.x},{planet.y}" for planet in found]
            raise

    def planet_at(self, x: int, y: int) -> int:
        planets = self.state.planets
        for index, planet in enumerate(planets):
            if (planet.x, planet.y) == (x, y):
                return index
        near = [p for p in planets if abs(p.x - x) + abs(p.y - y) <= 2 or (p.x, p.y) == (y, x)]
        raise Refusal(Fault.EMPTY_CELL, x=x, y=y, candidates=[f"{planet.x},{planet.y}" for planet in near])

    def empire(self, typed: str) -> int:
        return only("empire", typed, self.empires)

    def species(self, typed: str) -> int:
        return only("species", typed, self.empires, self.natives)

    def advance(self, typed: str, holder: int) -> str:
        try:
            return only("advance", typed, self.advances[holder])
        except Refusal as refusal:
            if refusal.code == Fault.AMBIGUOUS_NAME:
                refusal.facts["candidates"] = self.advances[holder].find(typed)
            raise

    def nickname(self, seat: int, planet: int, name: str) -> None:
        """Lets the lines after a renaming use the new name."""
        for names in {self, self.known_to(seat)}:
            names.charts[seat].add(name, planet)
            names._learn(Directory([(name, planet)]))

    def _learn(self, directory: Directory[T]) -> None:
        for key in set(directory.keys) - self.keys:
            self.keys.add(key)
            self.beginnings.update(key[:length] for length in range(1, len(key) + 1))

    def _chart(self, seat: int) -> Directory[int]:
        reports = sorted(self.state.empires[seat].reports.items())
        own = [(self.state.planets[index].name, index) for index in self.state.planets_of(seat)]
        return Directory(own + [(report.survey.name, index) for index, report in reports if report.survey])

    def advances_of(self, seat: int) -> list[Advance]:
        """Under the names that it gives them, and those under which others have spied or been shown them."""
        empires = self.state.empires
        spied = [
            each for empire in empires if seat in empire.dossiers for each in empire.dossiers[seat].advances
        ]
        shown = [each for empire in empires for each in empire.shown.get(seat, ())]
        return [*empires[seat].advances, *spied, *shown]

    def _advances(self, advances: Sequence[Advance]) -> Directory[str]:
        directory = Directory[str]()
        for advance in advances:
            titles = self.content.advance_titles[advance.fields[0]]
            title = Text(advance.name, advance.name) if advance.name else titles[advance.title % len(titles)]
            for name, value in [*in_both_languages(title, advance.id), (advance.id, advance.id)]:
                directory.add(name, value)
            for name, value in in_both_languages(title, advance.id):
                directory.add(f"{name} {model_of(advance)}", value)
        return directory
