"""What the content's types say: its sections, its entries, and what each value may be."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec import NODEFAULT, inspect

from astrolabio.engine import Text
from astrolabio.engine.codec import plain
from astrolabio.widgets.fields import alternatives, listed_values, type_info

# The content as plain data: its sections, by name.
Data = dict[str, Any]

_COLOUR = "[0-9a-fA-F]{6}"
_ONE_OF = re.compile(r"\^\(((?:\w+\|)+\w+)\)(?:\$|\\Z)")
_PLAIN_TYPES: Mapping[type, Any] = {
    bool: inspect.BoolType,
    int: inspect.IntType | inspect.FloatType,
    float: inspect.FloatType,
    str: inspect.StrType | inspect.EnumType | inspect.LiteralType,
    list: inspect.CollectionType | inspect.TupleType,
    dict: inspect.StructType | inspect.DictType,
}


class Section(NamedTuple):
    name: str
    field: inspect.Field
    # The type of its entries, if it is a list of structs with an `id`.
    entry: inspect.StructType | None


class Part(NamedTuple):
    """What one form edits: an entry, or a whole section that has no entries."""

    section: str
    entry: str = ""


@cache
def sections_of(content_type: Any) -> dict[str, Section]:
    content = type_info(content_type)
    assert isinstance(content, inspect.StructType)
    sections = {}
    for field in content.fields:
        item = getattr(field.type, "item_type", None)
        has_ids = isinstance(item, inspect.StructType) and member(item, "id") is not None
        sections[field.encode_name] = Section(field.encode_name, field, item if has_ids else None)
    return sections


def type_of(content_type: Any, part: Part) -> inspect.Type:
    section = sections_of(content_type)[part.section]
    return section.entry or section.field.type


def entries_in(data: Data, section: str) -> dict[str, Any]:
    return {entry["id"]: entry for entry in data.get(section, ())}


def value_at(data: Data, part: Part) -> Any:
    """None if there is no such entry."""
    return entries_in(data, part.section).get(part.entry) if part.entry else data.get(part.section)


def data_of(content: Any) -> Data:
    """Every section is there, even one that its type leaves out for being at its default."""
    return {
        name: plain(getattr(content, one.field.name)) for name, one in sections_of(content.__class__).items()
    }


def member(struct: inspect.StructType, name: str) -> inspect.Field | None:
    return next((field for field in struct.fields if field.encode_name == name), None)


def default_of(field: inspect.Field) -> Any:
    """As plain data. None for a field that has no default."""
    default = field.default if field.default_factory is NODEFAULT else field.default_factory()
    return None if default is NODEFAULT else plain(default)


def kind_of(declared: inspect.Type, value: Any) -> Any:
    """The alternative of a union that the value is, or else the first."""
    kinds = alternatives(declared)[0]
    if len(kinds) == 1:
        return kinds[0]
    fitting = [kind for kind in kinds if isinstance(kind, _PLAIN_TYPES.get(type(value), ()))]
    tagged = (one for one in fitting if getattr(one, "tag", None) and value.get(one.tag_field) == one.tag)
    return next(tagged, (fitting or kinds)[0])


def is_text(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.StructType) and kind.cls is Text


def is_colour(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.StrType) and _COLOUR in (kind.pattern or "")


def values_of(kind: inspect.Type) -> list[Any]:
    """All that it can be, if it is an enum, a literal, or a text whose pattern is `^(this|that)$`."""
    listed = _ONE_OF.fullmatch(getattr(kind, "pattern", None) or "")
    return listed[1].split("|") if listed else listed_values(kind)


def bounds_of(kind: inspect.IntType | inspect.FloatType, widest: int) -> tuple[Any, Any]:
    least = kind.ge if kind.ge is not None else -widest if kind.gt is None else kind.gt + 1
    most = kind.le if kind.le is not None else widest if kind.lt is None else kind.lt - 1
    return least, most


def referred_to(declared: inspect.Type, data: Data) -> dict[str, Any] | None:
    """The entries that a field marked with `refers_to` can name, by id. None if it has no such mark."""
    marks = (getattr(one, "extra", None) or {} for one in getattr(declared, "types", (declared,)))
    mark = next((mark for mark in marks if "refers_to" in mark), None)
    if mark is None:
        return None
    entries: Any = data
    for step in mark["refers_to"].split("."):
        entries = (entries or {}).get(step)
    # A field that is missing is at its default, which a struct may leave out.
    having = plain(mark["having"]).items()
    return {one["id"]: one for one in entries or () if all(one.get(key) == value for key, value in having)}


def inside(kind: inspect.Type, value: Any) -> Iterator[tuple[Any, inspect.Type, Any]]:
    """The key, the type and the value of each thing that a value holds. It need not fit its type."""
    match kind, value:
        case inspect.StructType(fields=fields), dict():
            yield from (
                (f.encode_name, f.type, value[f.encode_name]) for f in fields if f.encode_name in value
            )
        case inspect.DictType(value_type=inner), dict():
            yield from ((key, inner, item) for key, item in value.items())
        case inspect.CollectionType(item_type=inner), list():
            yield from ((index, inner, item) for index, item in enumerate(value))
        case inspect.TupleType(item_types=types), list():
            yield from zip(range(len(value)), types, value, strict=False)


def everything_in(declared: inspect.Type, value: Any) -> Iterator[tuple[Any, Any]]:
    """The value and all that it holds, at any depth, each with its type."""
    kind = kind_of(declared, value)
    yield kind, value
    for _, inner, item in inside(kind, value):
        yield from everything_in(inner, item)


def trimmed(declared: inspect.Type, value: Any) -> Any:
    """A value that fits its type, without the fields that are at their default."""
    kind = kind_of(declared, value)
    parts = {key: trimmed(inner, item) for key, inner, item in inside(kind, value)}
    if isinstance(value, list):
        return list(parts.values())
    if not isinstance(kind, inspect.StructType) or value is None:
        return parts or value
    usual = {
        f.encode_name for f in kind.fields if not f.required and value.get(f.encode_name) == default_of(f)
    }
    if is_text(kind) and not any(value.values()):
        usual = set()
    return {key: parts.get(key, item) for key, item in value.items() if key not in usual}


def blank(declared: inspect.Type, data: Data) -> Any:
    """The least that fits the type, for a new entry to start from."""
    kinds, optional = alternatives(declared)
    if optional:
        return None
    if (entries := referred_to(declared, data)) is not None:
        return next(iter(entries), "")
    match kind := kinds[0]:
        case inspect.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
            return tag | {one.encode_name: blank(one.type, data) for one in kind.fields if one.required}
        case inspect.CollectionType():
            return [blank(kind.item_type, data) for _ in range(kind.min_length or 0)]
        case inspect.TupleType():
            return [blank(item, data) for item in kind.item_types]
        case inspect.DictType():
            return {}
        case inspect.BoolType():
            return False
        case inspect.IntType() | inspect.FloatType():
            least, most = bounds_of(kind, 1)
            return max(least, min(0, most))
    return "#7f9cc9" if is_colour(kind) else next(iter(values_of(kind)), "")
