"""Reads a form's fields as the plain data of a struct. A field's name is the path to its value:

- `order.target` is a field of a nested struct, and `order.type` is the tag of a union.
- `effects.0.draw` and `effects.7.draw` are two rows of a list, in the order in which they were sent.
  A list of simple values can also repeat one name, as checkboxes do.
- `weights.0.key` and `weights.0.value` are one entry of a mapping.
- An optional struct, list or mapping is None if its `switch` is sent blank.
"""

from collections import defaultdict
from functools import cache
from typing import Any

from msgspec import inspect

from astrolabio.widgets.page import Picks

COMPOUND = (inspect.StructType, inspect.CollectionType, inspect.TupleType, inspect.DictType)

_MISSING = object()
_UNCHECKED = ("", "0", "false")
# Some types hold themselves, so a made-up name could otherwise nest without end.
_DEEPEST = 40

type_info = cache(inspect.type_info)


class _Sent:
    """The texts that were sent under one name, and what was sent under longer names that begin with it."""

    def __init__(self, *texts: str) -> None:
        self.texts = list(texts)
        self.parts: dict[str, _Sent] = defaultdict(_Sent)

    def at(self, name: str) -> "_Sent":
        sent = self
        for part in name.split(".", _DEEPEST):
            sent = sent.parts[part]
        return sent


def read_fields(kind: Any, form: Picks, prefix: str = "") -> Any:
    """A text that does not fit its type is passed on as it came, so that validation can name it."""
    return read_value(type_info(kind), form, prefix)


def read_value(declared: inspect.Type, form: Picks, prefix: str = "") -> Any:
    sent = _Sent()
    for name, text in form.pairs:
        sent.at(name).texts.append(text.replace("\r\n", "\n"))
    value = _value(declared, sent.at(prefix) if prefix else sent)
    return {} if value is _MISSING else value


def alternatives(kind: inspect.Type) -> tuple[list[Any], bool]:
    """The types that a value can have apart from None, and whether it can be None."""
    if isinstance(kind, inspect.Metadata):
        return alternatives(kind.type)
    types = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    given = [one for one in types if not isinstance(one, inspect.NoneType)]
    return [one.type if isinstance(one, inspect.Metadata) else one for one in given], len(given) < len(types)


def switch(kind: inspect.Type) -> str:
    """The last part of the name of the field that says which alternative was chosen."""
    return getattr(kind, "tag_field", None) or ""


def listed_values(kind: inspect.Type) -> list[Any]:
    if isinstance(kind, inspect.EnumType):
        return [member.value for member in kind.cls]
    return list(kind.values) if isinstance(kind, inspect.LiteralType) else []


def _value(declared: inspect.Type, sent: _Sent) -> object:
    kinds, optional = alternatives(declared)
    kind, rows = kinds[0], [row for name, row in sent.parts.items() if name.isdecimal()]
    left_out = not (sent.parts or any(sent.texts)) or sent.parts[switch(kind)].texts == [""]
    if optional and left_out and isinstance(kind, COMPOUND):
        return None
    match kind:
        case inspect.StructType():
            return _struct(kinds, sent)
        case inspect.DictType():
            return _mapping(kind, rows)
        case inspect.CollectionType():
            items = (_value(kind.item_type, row) for row in rows or map(_Sent, filter(None, sent.texts)))
            return [item for item in items if item is not _MISSING]
        case inspect.TupleType() if rows or sent.texts:
            rows = rows or [_Sent(text) for text in ",".join(sent.texts).split(",")]
            types = [*kind.item_types, *[inspect.StrType()] * len(rows)]
            return ["" if item is _MISSING else item for item in map(_value, types, rows)]
    text = sent.texts[-1] if sent.texts else ""
    if isinstance(kind, inspect.BoolType) and (text or not optional):
        return text.lower() not in _UNCHECKED
    if sent.texts and not text and optional:
        return None
    return _scalar(kind, text) if text or (sent.texts and isinstance(kind, inspect.StrType)) else _MISSING


def _struct(structs: list[inspect.StructType], sent: _Sent) -> dict[str, object]:
    data: dict[str, object] = {}
    if (tag_field := structs[0].tag_field) and (tags := sent.parts[tag_field].texts):
        data[tag_field] = tags[-1]
        structs = [struct for struct in structs if struct.tag == tags[-1]]
    for field in structs[0].fields if len(structs) == 1 else ():
        if (value := _value(field.type, sent.parts[field.encode_name])) is not _MISSING:
            data[field.encode_name] = value
    return data


def _mapping(kind: inspect.DictType, rows: list[_Sent]) -> object:
    """If a key is repeated, the entries stay a list. Validation refuses that, and none of them is lost."""
    values = (_value(kind.value_type, row.parts["value"]) for row in rows)
    keys = ("".join(row.parts["key"].texts) for row in rows)
    entries = [(key, None if value is _MISSING else value) for key, value in zip(keys, values, strict=True)]
    return dict(entries) if len(dict(entries)) == len(entries) else entries


def _scalar(kind: inspect.Type, text: str) -> object:
    try:
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            return (int if isinstance(kind, inspect.IntType) else float)(text.replace("−", "-"))
    except ValueError:
        return text
    return next((value for value in listed_values(kind) if str(value) == text), text)
