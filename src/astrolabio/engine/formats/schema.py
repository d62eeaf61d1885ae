"""The shape of everything that a game stores, as JSON Schema.

A game keeps one file for each `data_format` that it has had: `formats/1.json`, `formats/2.json` and so on.
They let a test notice that a stored type has changed, and they let an old record be verified against the
events as they were when its game began.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import msgspec

from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame

# A schema has one entry for each kind of data, and under "$defs" the structs that those refer to.
Schema = dict[str, Any]

STORED_KINDS = ("state", "event", "move", "correction", "options", "content")

_TIGHT = (",", ":")


def schema_of(types: Mapping[str, Any]) -> Schema:
    roots, structs = msgspec.json.schema_components(types.values())
    for struct in structs.values():
        # These repeat the class's name and docstring, which are not stored.
        del struct["title"]
        struct.pop("description", None)
    schema: Schema = plain({**dict(zip(types, roots, strict=True)), "$defs": dict(sorted(structs.items()))})
    return schema


def current_schema(rules: type[AnyGame]) -> Schema:
    return schema_of({kind: getattr(rules, f"{kind}_type") for kind in STORED_KINDS})


def as_json(schema: Schema) -> str:
    """One line for each struct, so that a diff shows which have changed."""

    def lines(shapes: Schema) -> str:
        return ",\n".join(
            f'"{name}":{json.dumps(shape, separators=_TIGHT)}' for name, shape in shapes.items()
        )

    kinds = {kind: shape for kind, shape in schema.items() if kind != "$defs"}
    return f'{{\n{lines(kinds)},\n"$defs":{{\n{lines(schema["$defs"])}\n}}}}\n'


@cache
def kept_schema(rules: type[AnyGame], data_format: int) -> Schema | None:
    file = rules.folder() / "formats" / f"{data_format}.json"
    return msgspec.json.decode(file.read_bytes(), type=Schema) if file.is_file() else None


def as_known_to(schema: Schema, shape: Schema, data: Any) -> Any:
    """Plain `data` as an older schema knew it: newer fields are dropped, and a newer struct is None."""
    if not isinstance(data, dict | list):
        return data
    by_tag = shape.get("discriminator", {}).get("mapping")
    if by_tag and isinstance(data, dict) and data.get("type") in by_tag:
        # Straight to this kind, since a game's union of events can have a hundred.
        shape = {"$ref": by_tag[data["type"]]}
    forms = _forms(schema, shape)
    if "any" in forms:
        return data
    if isinstance(data, list):
        array = forms.get("array", {})
        shapes = array.get("prefixItems") or [array.get("items", {})] * len(data)
        return [as_known_to(schema, inner, item) for inner, item in zip(shapes, data, strict=False)]
    form = forms.get("object") or forms.get(f"<{data.get('type')}>")
    if form is None:
        return None
    fields: Schema = form.get("properties", dict.fromkeys(data, form.get("additionalProperties", {})))
    return {name: as_known_to(schema, fields[name], value) for name, value in data.items() if name in fields}


def differences(old: Schema, new: Schema, kind: str) -> Iterator[tuple[str, str]]:
    """Each place, such as `state.empires[].money`, that was "lost", "changed" or "gained".

    A gain is something that old data can do without: a field with a default, a kind of struct or a value of
    an enum. The names of classes do not count.
    """
    waiting, compared = [(kind, old[kind], new[kind])], set()
    while waiting:
        place, old_shape, new_shape = waiting.pop()
        old_forms, new_forms = _forms(old, old_shape), _forms(new, new_shape)
        if old_shape.get("default") != new_shape.get("default"):
            yield f"{place} (its default)", "changed" if "default" in old_shape else "gained"
        # An enum that has become any text has lost none of its values.
        kept = {name: form for name, form in old_forms.items() if name[0] != "'" or "string" not in new_forms}
        yield from _keys_changed(f"{place} as ", kept, new_forms)
        for name in sorted(old_forms.keys() & new_forms.keys()):
            before, now = old_forms[name], new_forms[name]
            if (id(before), id(now)) not in compared:
                compared.add((id(before), id(now)))
                here = place + name if name.startswith("<") else place
                old_parts, new_parts = _parts(before), _parts(now)
                yield from _keys_changed(here, old_parts, new_parts)
                required = set(now.get("required", ())) - set(before.get("required", ()))
                yield from ((f"{here}.{field} (now required)", "changed") for field in sorted(required))
                waiting += [(here + at, old_parts[at], new_parts[at]) for at in old_parts if at in new_parts]


def _keys_changed(prefix: str, old: Schema, new: Schema) -> Iterator[tuple[str, str]]:
    yield from ((prefix + key, "lost") for key in old if key not in new)
    yield from ((prefix + key, "gained") for key in new if key not in old)


def _forms(schema: Schema, shape: Schema) -> dict[str, Schema]:
    """What a value of this shape can be: JSON's types, `<tag>` for a tagged struct, and an enum's values."""
    if "$ref" in shape:
        return _forms(schema, schema["$defs"][shape["$ref"].rpartition("/")[2]])
    if "anyOf" in shape:
        return {name: form for option in shape["anyOf"] for name, form in _forms(schema, option).items()}
    if "enum" in shape:
        return {repr(value): {} for value in shape["enum"]}
    tags = shape.get("properties", {}).get("type", {}).get("enum", ())
    return {f"<{tags[0]}>" if len(tags) == 1 else shape.get("type", "any"): shape}


def _parts(form: Schema) -> dict[str, Schema]:
    """The shapes inside an object or an array, by the way in which each is reached."""
    parts = {f".{name}": shape for name, shape in form.get("properties", {}).items()}
    parts |= {f"[{place}]": shape for place, shape in enumerate(form.get("prefixItems", ()))}
    inner = {"[]": form.get("items"), ".*": form.get("additionalProperties")}
    return parts | {way: shape for way, shape in inner.items() if isinstance(shape, dict)}
