"""Plain data in and out."""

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


def canonical(value: object) -> bytes:
    """The same bytes for equal values, whatever order their keys were written in."""
    return msgspec.json.encode(value, order="sorted")


def clone(value: T) -> T:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))
