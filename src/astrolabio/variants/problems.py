"""All that is wrong with some content, each thing with the way to its field."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from astrolabio.engine import Cause
from astrolabio.engine.codec import typed
from astrolabio.engine.game import AnyGame
from astrolabio.variants.shapes import (
    Data,
    Part,
    bounds_of,
    data_of,
    entries_in,
    inside,
    is_colour,
    kind_of,
    sections_of,
    values_of,
)
from astrolabio.widgets.fields import alternatives

# For a number whose type sets no limit.
LARGEST_NUMBER = 1_000_000
# Steps in a path. An effect that holds effects takes two for each level.
DEEPEST = 24

# A section, then an entry's id if the section has entries, and then fields, keys and numbers of rows.
Path = tuple[str, ...]


class Problem(NamedTuple):
    path: Path
    cause: Cause | str
    # Where it was written, if it came in a pack.
    file: str = ""
    line: int | None = None

    def part(self, content_type: Any) -> Part | None:
        section = sections_of(content_type).get(self.path[0]) if self.path else None
        return section and Part(*self.path[: 2 if section.entry else 1])


class Unfit(Exception):
    """Content was refused, for each of these problems."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def fitted(content_type: Any, data: Data, changed: Part | None = None) -> Any:
    """The content that the data stands for. Raises `Unfit`. All but a `changed` part is known to fit."""
    problems = []
    for name, section in sections_of(content_type).items():
        if changed and name != changed.section:
            continue
        if name not in data:
            problems += [Problem((name,), Cause("type.missing"))] if section.field.required else []
        elif section.entry:
            problems += _length_misfits(section.field.type, data[name], (name,))
            for entry in data[name]:
                if not changed or entry["id"] == changed.entry:
                    problems += misfits(section.entry, entry, (name, entry["id"]))
        else:
            problems += misfits(section.field.type, data[name], (name,))
    if problems:
        raise Unfit(*problems)
    try:
        return typed(data, content_type)
    except msgspec.ValidationError as error:
        raise Unfit(Problem((), str(error))) from error


def flaws_in(rules: type[AnyGame], content: Any) -> list[Problem]:
    """What the game finds wrong with content that fits its types."""
    data, problems = data_of(content), []
    sections = sections_of(rules.content_type)
    homes = {id_: name for name, one in sections.items() if one.entry for id_ in entries_in(data, name)}
    try:
        for place, cause in rules.check_content(content):
            path = tuple(place.split("."))
            whole = path[0] in sections or path[0] not in homes
            problems.append(Problem(path if whole else (homes[path[0]], *path), cause))
    except Exception as error:
        # A check may lean on what an earlier one has already found wanting.
        return problems or [Problem((), Cause("trial.unchecked", error=repr(error)))]
    return problems


def misfits(declared: inspect.Type, value: Any, path: Path) -> Iterator[Problem]:
    """Where plain data does not fit its type. msgspec would name only the first place, and in English."""
    if value is None:
        yield from () if alternatives(declared)[1] else (Problem(path, Cause("type.missing")),)
    elif len(path) > DEEPEST:
        yield Problem(path, Cause("type.too_deep"))
    else:
        kind = kind_of(declared, value)
        if untagged := _tag_misfit(declared, kind, value, path):
            yield untagged
            return
        problems = list(_own_misfits(kind, value, path))
        for key, inner, item in inside(kind, value):
            problems += misfits(inner, item, (*path, str(key)))
        if not problems and hasattr(getattr(kind, "cls", None), "__post_init__"):
            try:
                typed(value, kind.cls)
            except msgspec.ValidationError as error:
                problems.append(Problem(path, str(error)))
        yield from problems


def _tag_misfit(declared: inspect.Type, kind: Any, value: Any, path: Path) -> Problem | None:
    tags = [one.tag for one in alternatives(declared)[0] if getattr(one, "tag", None)]
    if not tags or not isinstance(value, dict) or value.get(kind.tag_field) == kind.tag:
        return None
    if kind.tag_field in value:
        return Problem((*path, kind.tag_field), Cause("type.not_listed", known=", ".join(tags)))
    return Problem((*path, kind.tag_field), Cause("type.missing")) if len(tags) > 1 else None


def _own_misfits(kind: inspect.Type, value: Any, path: Path) -> Iterator[Problem]:
    match kind, value:
        case inspect.StructType() as struct, dict():
            yield from _field_misfits(struct, value, path)
        case inspect.DictType(key_type=keys), dict():
            yield from _length_misfits(kind, value, path)
            for key in value:
                number = not isinstance(kind_of(keys, key), inspect.StrType) and re.fullmatch(
                    r"-?\d{1,9}", key
                )
                yield from misfits(keys, int(key) if number else key, (*path, key))
        case inspect.DictType(), [[_, _], *_]:
            yield Problem(path, Cause("type.key_twice"))
        case inspect.StructType() | inspect.DictType(), _:
            yield Problem(path, Cause("type.not_a_table"))
        case inspect.CollectionType() | inspect.TupleType(), list():
            yield from _length_misfits(kind, value, path)
        case inspect.CollectionType() | inspect.TupleType(), _:
            yield Problem(path, Cause("type.not_a_list"))
        case _:
            if cause := _scalar_misfit(kind, value):
                yield Problem(path, cause)


def _field_misfits(struct: inspect.StructType, value: dict[str, Any], path: Path) -> Iterator[Problem]:
    names = [field.encode_name for field in struct.fields]
    for name in value:
        if name not in names and name != struct.tag_field:
            yield Problem((*path, name), Cause("pack.no_section", key=name, known=", ".join(names)))
    for field in struct.fields:
        if field.required and field.encode_name not in value:
            yield Problem((*path, field.encode_name), Cause("type.missing"))


def _length_misfits(kind: Any, value: Any, path: Path) -> Iterator[Problem]:
    fixed = isinstance(kind, inspect.TupleType)
    least, most = (len(kind.item_types),) * 2 if fixed else (kind.min_length or 0, kind.max_length)
    if len(value) < least:
        yield Problem(path, Cause("type.too_few", least=least, found=len(value)))
    elif most is not None and len(value) > most:
        yield Problem(path, Cause("type.too_many", most=most, found=len(value)))


def _scalar_misfit(kind: inspect.Type, value: Any) -> Cause | None:
    if listed := values_of(kind):
        known = any(value == one and type(value) is type(one) for one in listed)
        return None if known else Cause("type.not_listed", known=", ".join(map(str, listed)))
    match kind:
        case inspect.BoolType() if not isinstance(value, bool):
            return Cause("type.not_yes_or_no")
        case inspect.IntType() | inspect.FloatType():
            least, most = bounds_of(kind, LARGEST_NUMBER)
            if type(value) not in ((int,) if isinstance(kind, inspect.IntType) else (int, float)):
                return Cause("type.not_a_number")
            return None if least <= value <= most else Cause("type.out_of_range", least=least, most=most)
        case inspect.StrType():
            return _text_misfit(kind, value)
    return None


def _text_misfit(kind: inspect.StrType, value: Any) -> Cause | None:
    if not isinstance(value, str):
        return Cause("type.not_text")
    if kind.max_length is not None and len(value) > kind.max_length:
        return Cause("type.too_long", most=kind.max_length, found=len(value))
    if len(value) < (kind.min_length or 0):
        return Cause("type.too_short", least=kind.min_length) if value else Cause("type.missing")
    if kind.pattern and not re.search(kind.pattern, value):
        code = "not_a_colour" if is_colour(kind) else "not_an_id" if "a-z0-9_" in kind.pattern else "pattern"
        return Cause(f"type.{code}", pattern=kind.pattern) if value else Cause("type.missing")
    return None
