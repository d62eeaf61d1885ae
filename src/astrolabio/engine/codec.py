"""Converts structs to and from plain data: the dictionaries, lists and values that JSON can hold."""

import re
from typing import Any, TypeVar, get_args

import msgspec

T = TypeVar("T")


def snake_case(class_name: str) -> str:
    """The tag under which a move or an event is stored: `AddOrder` is `add_order`."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


def tag_of(struct: msgspec.Struct | type[msgspec.Struct]) -> str:
    return str(struct.__struct_config__.tag)


def members(union: Any) -> tuple[Any, ...]:
    return get_args(union) or (union,)


def plain(value: object) -> Any:
    """The value as JSON would hold it."""
    return msgspec.json.decode(msgspec.json.encode(value))


def typed(data: object, kind: Any) -> Any:
    """The reverse of `plain`. Raises `msgspec.ValidationError`."""
    return msgspec.convert(data, kind, str_keys=True)


def strictly_typed(data: object, kind: type[T]) -> T:
    """Like `typed`, but a field that the type lacks is an error, where msgspec would drop it in silence."""
    value = msgspec.convert(data, kind, str_keys=True)
    _require_known_fields(data, value, "$")
    return value


def _require_known_fields(data: object, value: Any, place: str) -> None:
    if isinstance(data, dict) and isinstance(value, msgspec.Struct):
        attributes = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        for name, inner in data.items():
            if name in attributes:
                _require_known_fields(inner, getattr(value, attributes[name]), f"{place}.{name}")
            elif name != value.__struct_config__.tag_field:
                raise msgspec.ValidationError(f"Object contains unknown field `{name}` - at `{place}`")
    elif isinstance(data, dict) and isinstance(value, dict):
        for (key, inner), read in zip(data.items(), value.values(), strict=False):
            _require_known_fields(inner, read, f"{place}[{key!r}]")
    elif isinstance(data, list) and isinstance(value, list | tuple):
        for index, (inner, read) in enumerate(zip(data, value, strict=False)):
            _require_known_fields(inner, read, f"{place}[{index}]")


def canonical(value: object) -> bytes:
    """The same bytes for equal values, whatever order their keys were written in."""
    return msgspec.json.encode(value, order="sorted")


def clone(value: T) -> T:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))
