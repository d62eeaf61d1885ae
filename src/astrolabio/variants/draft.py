"""A variant while it is being edited. Whatever is typed is kept, whether or not it makes sense yet."""

import re
from collections.abc import Container, Iterator
from itertools import count
from typing import Any

import msgspec
from msgspec import Struct, inspect

from astrolabio.engine import Text
from astrolabio.engine.game import AnyGame
from astrolabio.forum.text import fold, tidy
from astrolabio.variants import MOST_BYTES
from astrolabio.variants.problems import Problem, Unfit, fitted, flaws_in, misfits
from astrolabio.variants.shapes import (
    Data,
    Part,
    blank,
    data_of,
    entries_in,
    everything_in,
    inside,
    is_text,
    kind_of,
    member,
    sections_of,
    type_of,
    value_at,
    values_of,
)
from astrolabio.widgets.fields import alternatives

_ID_LENGTH = 24
_REMOVED_KEPT = 20
# Each one costs a look at the whole content.
_UNFINISHED_EXPLAINED = 10


class Scraps(Struct):
    """What a draft holds besides its content, as plain data."""

    # Forms that do not fit their types yet, as they were filled in.
    unfinished: list[tuple[Part, Any]] = []
    # The latest entries to be removed, so that they can be put back.
    removed: list[tuple[Part, Any]] = []
    # The page that last wrote each part, so that an old tab cannot overwrite it unawares.
    writers: list[tuple[Part, str]] = []


class Draft:
    """Its `content` always fits the types, so it can be drawn and upgraded. It may have flaws."""

    def __init__(self, rules: type[AnyGame], content: Any, scraps: Scraps, language: str) -> None:
        self.rules, self.content, self.language = rules, content, language
        self.data = data_of(content)
        self.sections = sections_of(rules.content_type)
        self.unfinished, self.removed = dict(scraps.unfinished), dict(scraps.removed)
        self.writers = dict(scraps.writers)

    def scraps(self) -> Scraps:
        removed = list(self.removed.items())[-_REMOVED_KEPT:]
        while len(removed) > 1 and len(msgspec.json.encode(removed)) > MOST_BYTES:
            del removed[0]
        return Scraps(list(self.unfinished.items()), removed, list(self.writers.items()))

    def shown(self) -> Data:
        """The content as its author sees it, with the unfinished forms in their places."""
        data = self.data
        for part, value in self.unfinished.items():
            data = _with(data, part, value) if part.section in self.sections else data
        return data

    def problems(self) -> list[Problem]:
        problems: list[Problem] = []
        for part, value in list(self.unfinished.items())[::-1][:_UNFINISHED_EXPLAINED]:
            try:
                fitted(self.rules.content_type, _with(self.data, part, value), part)
            except Unfit as unfit:
                problems += unfit.problems
        flaws = flaws_in(self.rules, self.content)
        return problems + [one for one in flaws if one.part(self.rules.content_type) not in self.unfinished]

    def put(self, part: Part, value: Any) -> None:
        self.unfinished.pop(part, None)
        self.removed.pop(part, None)
        try:
            self._become(_with(self.data, part, value), part)
        except Unfit:
            self.unfinished[part] = value
        else:
            self._finish_what_now_fits()

    def put_typed(self, part: Part, value: Any, original: Data) -> None:
        """From a form, which has one box for each text and none for an id.

        A text that reads as it did, here or in the `original`, keeps its other language.
        """
        kind = type_of(self.rules.content_type, part)
        known = {
            tidy(Text(**text).in_(self.language)): text
            for data in (original, self.data)
            for inner, text in everything_in(kind, value_at(data, part))
            if is_text(inner) and text
        }
        value = _cleaned(kind, value, known)
        self.put(part, value | {"id": part.entry} if part.entry else value)

    def add(self, section: str, name: str, fields: dict[str, Any]) -> Part | None:
        """A new entry with those of the `fields` that fit. None if its section has no id left."""
        kind = self.sections[section].entry
        assert kind is not None
        id_ = next(self.free_ids(section, name), None)
        if id_ is None:
            return None
        fitting = {
            key: item for key, inner, item in inside(kind, fields) if not any(misfits(inner, item, ()))
        }
        entry = blank(kind, self.data) | _cleaned(kind, fitting, {})
        if named := member(kind, "name"):
            entry["name"] = {self.language: name} if is_text(kind_of(named.type, None)) else name
        self.put(part := Part(section, id_), entry | {"id": id_})
        return part

    def free_ids(self, section: str, name: str) -> Iterator[str]:
        kind, shown = self.sections[section].entry, self.shown()
        field = kind and member(kind, "id")
        if field and (listed := values_of(field.type)):
            return (id_ for id_ in listed if id_ not in entries_in(shown, section))
        taken = {id_ for one in self.sections.values() if one.entry for id_ in entries_in(shown, one.name)}
        return _ids_like(name, {*taken, *self.sections, *(part.entry for part in self.removed)})

    def remove(self, part: Part) -> None:
        """Raises `Unfit` if the section cannot have fewer entries."""
        if (entry := value_at(self.shown(), part)) is not None:
            kept = [one for one in self.data[part.section] if one["id"] != part.entry]
            self._become(self.data | {part.section: kept}, part)
            self.unfinished.pop(part, None)
            self.writers.pop(part, None)
            self.removed[part] = entry
            self._finish_what_now_fits()

    def _become(self, data: Data, changed: Part) -> None:
        self.content = fitted(self.rules.content_type, data, changed)
        self.data = data_of(self.content)

    def _finish_what_now_fits(self) -> None:
        """An entry may have been waiting only for room in its list."""
        for part, value in list(self.unfinished.items())[-_UNFINISHED_EXPLAINED:]:
            try:
                self._become(_with(self.data, part, value), part)
            except Unfit:
                continue
            del self.unfinished[part]


def _with(data: Data, part: Part, value: Any) -> Data:
    if part.entry:
        value = list((entries_in(data, part.section) | {part.entry: value}).values())
    return data | {part.section: value}


def _cleaned(declared: inspect.Type, value: Any, known: dict[str, Any]) -> Any:
    kind = kind_of(declared, value)
    if isinstance(value, str):
        return tidy(value)
    parts = {key: _cleaned(inner, item, known) for key, inner, item in inside(kind, value)}
    if isinstance(value, dict):
        if is_text(kind):
            text = "".join(map(str, parts.values()))
            return None if not text and alternatives(declared)[1] else known.get(text, parts)
        return {tidy(key): parts.get(key, item) for key, item in value.items()}
    return _with_ids(list(parts.values())) if parts else value


def _with_ids(rows: list[Any]) -> list[Any]:
    """A new row of a list inside a section gets its id from its name, as an entry does."""
    structs = [row for row in rows if isinstance(row, dict) and isinstance(row.get("id"), str)]
    taken = {row["id"] for row in structs}
    for row in structs:
        if not row["id"]:
            name = row.get("name", "")
            row["id"] = next(
                _ids_like(max(name.values(), default="") if isinstance(name, dict) else name, taken)
            )
            taken.add(row["id"])
    return rows


def _ids_like(name: str, taken: Container[str]) -> Iterator[str]:
    stem = re.sub(r"^[^a-z]+", "", re.sub(r"[^a-z0-9]+", "_", fold(name)))[:_ID_LENGTH].strip("_") or "new"
    ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return (id_ for id_ in ids if id_ not in taken)
