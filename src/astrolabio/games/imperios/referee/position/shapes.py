"""Each kind of value in a position, between its form in the file and the state's plain data.

The same shape reads and writes, so whatever is written can be read back. If the state gains a field with no
shape, the writer fails rather than leave it out.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from astrolabio.engine import Refusal
from astrolabio.forum.reading.names import Directory
from astrolabio.games.imperios.rules.names import check_name
from astrolabio.games.imperios.terms import NATIVES
from astrolabio.games.imperios.text.orders.faults import MOST_PROBLEMS, Fault, Problem, Unusable
from astrolabio.games.imperios.text.orders.grammar.tokens import plain_signs
from astrolabio.games.imperios.text.orders.names import NATIVE_NAMES, only

Path = tuple[str, ...]

_HUGE = 10**12
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,15}) ?\$?")
_FLAGS = Directory([("true", True), ("yes", True), ("sí", True), ("false", False), ("no", False)])


class Scope:
    """What the names in one file stand for, and what has been found wrong in it."""

    def __init__(self, empires: Sequence[str], planets: Sequence[str]) -> None:
        self.problems: list[Problem] = []
        self.names = {"empire": dict(enumerate(empires)), "planet": dict(enumerate(planets))}
        self.directories = {
            kind: [Directory((name, index) for index, name in names.items())]
            for kind, names in self.names.items()
        }
        self.directories["species"] = [
            *self.directories["empire"],
            Directory((n, NATIVES) for n in NATIVE_NAMES),
        ]
        free = (name for name in NATIVE_NAMES if not self.directories["empire"][0].find(name))
        self.names["species"] = {**self.names["empire"], NATIVES: next(free, "")}

    @contextmanager
    def at(self, path: Path) -> Iterator[None]:
        """Notes a refusal as a problem of that value, so that reading goes on and finds the others."""
        try:
            yield
        except Refusal as refusal:
            self.problems.append(Problem(refusal, path=path))
            if len(self.problems) >= MOST_PROBLEMS:
                raise Unusable(self.problems) from refusal


class Shape:
    def read(self, value: object, scope: Scope, path: Path) -> Any:
        raise NotImplementedError

    def write(self, value: Any, scope: Scope) -> Any:
        return value


def wrong_type(value: object, wanted: str) -> Refusal:
    shown = str(value).lower() if isinstance(value, bool) else repr(value).replace("'", '"')
    return Refusal(Fault.WRONG_TYPE, value=shown[:60], wanted=wanted)


@dataclass
class Whole(Shape):
    low: int = -_HUGE
    high: int = _HUGE

    def read(self, value: object, scope: Scope, path: Path) -> int:
        if isinstance(value, str) and (found := _WHOLE_NUMBER.fullmatch(plain_signs(value.strip()))):
            value = int(found[1])
        if isinstance(value, bool) or not isinstance(value, int):
            raise wrong_type(value, "whole")
        if not self.low <= value <= self.high:
            side, bound = ("least", self.low) if value < self.low else ("most", self.high)
            raise Refusal(Fault.OUT_OF_BOUNDS, value=value, side=side, bound=bound)
        return value


class Flag(Shape):
    def read(self, value: object, scope: Scope, path: Path) -> bool:
        if not (found := _FLAGS.find(str(value))):
            raise wrong_type(value, "flag")
        return found[0]


class Name(Shape):
    def read(self, value: object, scope: Scope, path: Path) -> str:
        if not isinstance(value, str):
            raise wrong_type(value, "text")
        return check_name(value)


@dataclass
class Choice(Shape):
    """One of a few values, by its id or by its name in either language."""

    spellings: Mapping[str, Sequence[str]]

    def __post_init__(self) -> None:
        self.directory = Directory(
            (name, id_) for id_, names in self.spellings.items() for name in (id_, *names)
        )

    def read(self, value: object, scope: Scope, path: Path) -> str:
        if not isinstance(value, str):
            raise wrong_type(value, "text")
        if not (found := self.directory.find(value)):
            raise Refusal(Fault.NOT_ONE_OF, value=value[:60], known=", ".join(self.spellings))
        return str(found[0])


@dataclass
class Reference(Shape):
    """An "empire", a "species" or a "planet", by its name."""

    kind: str

    def read(self, value: object, scope: Scope, path: Path) -> int:
        if not isinstance(value, str):
            raise wrong_type(value, "text")
        return only(self.kind, value, *scope.directories[self.kind])

    def write(self, value: int, scope: Scope) -> str:
        return scope.names[self.kind][value]


@dataclass
class Many(Shape):
    item: Shape
    least: int = 0
    most: int = 10_000

    def read(self, value: object, scope: Scope, path: Path) -> list[Any]:
        items = value if isinstance(value, list) else [value]
        if not self.least <= len(items) <= self.most:
            side, bound = ("least", self.least) if len(items) < self.least else ("most", self.most)
            raise Refusal(Fault.WRONG_LENGTH, length=len(items), side=side, bound=bound)
        read = []
        for place, item in enumerate(items, 1):
            inner = (*path, name_in(item) or str(place)) if isinstance(item, dict) else path
            with scope.at(inner):
                read.append(self.item.read(item, scope, inner))
        return read

    def write(self, value: Sequence[Any], scope: Scope) -> list[Any]:
        return [self.item.write(item, scope) for item in value]


@dataclass
class Keyed(Shape):
    """A table whose keys are names. With `as_pairs`, the state holds it as a sorted list of pairs."""

    key: Shape
    item: Shape
    as_pairs: bool = False

    def read(self, value: object, scope: Scope, path: Path) -> Any:
        if not isinstance(value, dict):
            raise wrong_type(value, "table")
        read: dict[Any, Any] = {}
        for name, item in value.items():
            with scope.at((*path, name)):
                if (key := self.key.read(name, scope, path)) in read:
                    raise Refusal(Fault.KEY_TWICE)
                read[key] = self.item.read(item, scope, (*path, name))
        kept = {key: item for key, item in read.items() if item}
        return sorted(kept.items()) if self.as_pairs else kept

    def write(self, value: Any, scope: Scope) -> dict[str, Any]:
        pairs = dict(value).items()
        return {self.key.write(key, scope): self.item.write(item, scope) for key, item in pairs}


class Key(NamedTuple):
    name: str
    # What a Spanish speaker may write instead.
    spanish: str
    shape: Shape
    required: bool = False
    # The state's name for it, if that is another.
    stored: str = ""


@dataclass
class Record(Shape):
    keys: Sequence[Key]
    directory: Directory[int] = field(init=False)

    def __post_init__(self) -> None:
        self.directory = Directory(
            (name, i) for i, key in enumerate(self.keys) for name in (key.name, key.spanish)
        )

    def given(self, table: Mapping[str, object], name: str) -> object:
        """The value of one key, however that is spelt, before anything is read."""
        wanted = self.directory.find(name)
        return next((value for key, value in table.items() if self.directory.find(key) == wanted), None)

    def read(self, value: object, scope: Scope, path: Path) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise wrong_type(value, "table")
        read: dict[str, Any] = {}
        seen: set[int] = set()
        for name, item in value.items():
            with scope.at((*path, name)):
                if not (found := self.directory.find(name)):
                    raise Refusal(
                        Fault.UNKNOWN_KEY, name=name, candidates=self.directory.candidates(name)[:2]
                    )
                if found[0] in seen:
                    raise Refusal(Fault.KEY_TWICE)
                seen.add(found[0])
                key = self.keys[found[0]]
                if key.required or item != "":
                    read[key.stored or key.name] = key.shape.read(item, scope, (*path, name))
        for index, key in enumerate(self.keys):
            if key.required and index not in seen:
                with scope.at(path):
                    raise Refusal(Fault.MISSING_KEY, name=key.name)
        return read

    def write(self, value: Mapping[str, Any], scope: Scope) -> dict[str, Any]:
        by_stored = {key.stored or key.name: key for key in self.keys}
        if unplaced := value.keys() - by_stored.keys():
            raise KeyError(f"the position format has no key for {sorted(unplaced)}")
        present = ((key, value.get(stored)) for stored, key in by_stored.items())
        return {key.name: key.shape.write(item, scope) for key, item in present if item is not None}


@dataclass
class Indexed(Shape):
    """A list of tables that the state holds as a dictionary, by one of their keys."""

    index: str
    record: Record

    def read(self, value: object, scope: Scope, path: Path) -> dict[Any, Any]:
        records = [record for record in Many(self.record).read(value, scope, path) if self.index in record]
        indexed = {record.pop(self.index): record for record in records}
        if len(indexed) < len(records):
            raise Refusal(Fault.KEY_TWICE)
        return indexed

    def write(self, value: Mapping[Any, Any], scope: Scope) -> list[Any]:
        return [self.record.write({self.index: key, **value[key]}, scope) for key in sorted(value)]


@dataclass
class Either(Shape):
    """The `special` shape for values of one type, and the `usual` one for the rest."""

    usual: Shape
    kind: type
    special: Shape

    def read(self, value: object, scope: Scope, path: Path) -> Any:
        return (self.special if isinstance(value, self.kind) else self.usual).read(value, scope, path)

    def write(self, value: Any, scope: Scope) -> Any:
        return (self.special if isinstance(value, self.kind) else self.usual).write(value, scope)


def name_in(table: Mapping[str, object]) -> str:
    named = (value for key, value in table.items() if key.strip().lower() in ("name", "nombre"))
    return " ".join(str(next(named, "")).split())[:60]
