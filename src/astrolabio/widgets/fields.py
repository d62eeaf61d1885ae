"""From a form's fields to the plain data of a struct. Nested fields have dotted names: `order.target`."""

from functools import cache
from typing import Any

from msgspec import inspect

from astrolabio.widgets.page import Picks

_MISSING = object()
_UNCHECKED = ("", "0", "false")


def read_fields(kind: Any, form: Picks, prefix: str = "") -> Any:
    """What does not fit its type is passed on as it came, for validation to name it."""
    value = _value(type_info(kind), form, prefix)
    return {} if value is _MISSING else value


@cache
def type_info(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _value(kind: inspect.Type, form: Picks, name: str) -> object:
    options = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    structs = [option for option in options if isinstance(option, inspect.StructType)]
    optional = any(isinstance(option, inspect.NoneType) for option in options)
    if structs:
        absent = optional and not any(key.startswith(f"{name}.") for key, _ in form.pairs)
        return None if absent else _struct(structs, form, f"{name}." if name else "")
    if isinstance(kind, inspect.BoolType):
        return form.get(name).lower() not in _UNCHECKED
    if isinstance(kind, inspect.CollectionType):
        return [_scalar(kind.item_type, text) for text in form.all(name) if text]
    if isinstance(kind, inspect.TupleType) and name in form:
        texts = ",".join(form.all(name)).split(",")
        return [_scalar(kind.item_types[0], text) for text in texts]
    if name not in form:
        return _MISSING
    text = form.get(name)
    if not text and not isinstance(kind, inspect.StrType):
        return None if optional else _MISSING
    return _scalar(options[0], text)


def _struct(structs: list[inspect.StructType], form: Picks, prefix: str) -> dict[str, object]:
    tag_field = structs[0].tag_field
    data: dict[str, object] = {}
    if tag_field and prefix + tag_field in form:
        data[tag_field] = form.get(prefix + tag_field)
        structs = [struct for struct in structs if struct.tag == data[tag_field]]
    if len(structs) == 1:
        for field in structs[0].fields:
            value = _value(field.type, form, prefix + field.encode_name)
            if value is not _MISSING:
                data[field.encode_name] = value
    return data


def _scalar(kind: inspect.Type, text: str) -> object:
    numeric = isinstance(kind, inspect.IntType) or (
        isinstance(kind, inspect.EnumType) and issubclass(kind.cls, int)
    )
    try:
        return int(text.replace("−", "-")) if numeric else text
    except ValueError:
        return text
