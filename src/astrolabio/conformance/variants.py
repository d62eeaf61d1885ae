"""Variants made at random from a game's content types, so that the checks meet content that nobody wrote."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

import msgspec
from msgspec import inspect

from astrolabio.engine import Dice, Draw
from astrolabio.engine.codec import typed
from astrolabio.engine.game import AnyGame
from astrolabio.lab.trials import table_sizes
from astrolabio.variants.problems import flaws_in
from astrolabio.variants.shapes import (
    Data,
    blank,
    bounds_of,
    data_of,
    default_of,
    is_text,
    kind_of,
    referred_to,
    sections_of,
    values_of,
)
from astrolabio.widgets.fields import alternatives

_TRIES_PER_CHANGE = 12
_DEEPEST = 8


def random_variant(game: AnyGame, seed: int, changes: int = 40) -> AnyGame:
    """The game after that many random changes, none of which `check_content` objects to."""
    rules, luck = type(game), Dice(f"variant {seed}").draw("changes")
    sections = list(sections_of(game.content_type).values())
    for _ in range(changes * _TRIES_PER_CHANGE if sections else 0):
        data, section = data_of(game.content), luck.pick(sections)
        data[section.name] = _Chance(luck, data).changed(section.field.type, data[section.name])
        with suppress(msgspec.ValidationError):
            content = typed(data, game.content_type)
            if content != game.content and not flaws_in(rules, content) and table_sizes(rules(content)):
                game, changes = rules(content), changes - 1
        if not changes:
            break
    return game


class _Chance:
    def __init__(self, luck: Draw, data: Data) -> None:
        self.luck, self.data = luck, data

    def changed(self, declared: inspect.Type, value: Any, depth: int = 0) -> Any:
        """The value with one change, somewhere inside it."""
        kinds, optional = alternatives(declared)
        if value is None or (len(kinds) > 1 and self._one_in(4)):
            return self._new(declared, depth)
        if optional and self._one_in(4):
            return None
        if (entries := referred_to(declared, self.data)) is not None:
            return self.luck.pick(list(entries) or [value])
        match kind := kind_of(declared, value):
            case inspect.StructType() if is_text(kind):
                return {"es": f"Ñandú {self.luck.die(9_999)}"}
            case inspect.StructType():
                return self._struct(kind, value, depth)
            case inspect.CollectionType():
                return self._rows(kind, list(value), depth)
            case inspect.TupleType():
                at = self.luck.die(len(value)) - 1
                return [
                    *value[:at],
                    self.changed(kind.item_types[at], value[at], depth + 1),
                    *value[at + 1 :],
                ]
            case inspect.DictType():
                key = self.luck.pick([*value, str(self._new(kind.key_type, depth + 1))])
                return value | {key: self.changed(kind.value_type, value.get(key), depth + 1)}
        return self._scalar(kind, value)

    def _struct(self, kind: inspect.StructType, value: dict[str, Any], depth: int) -> Any:
        fields = [field for field in kind.fields if field.name != "id"]
        if not fields or depth > _DEEPEST:
            return value
        field = self.luck.pick(fields)
        inner = value.get(field.encode_name, default_of(field))
        return value | {field.encode_name: self.changed(field.type, inner, depth + 1)}

    def _rows(self, kind: inspect.CollectionType, rows: list[Any], depth: int) -> list[Any]:
        if not rows or self._one_in(3):
            copied = rows and not self._one_in(3)
            row = deepcopy(self.luck.pick(rows)) if copied else self._new(kind.item_type, depth + 1)
            if isinstance(row, dict) and "id" in row:
                row = self.changed(kind.item_type, row, depth + 1) | {"id": f"new_{self.luck.die(999_999)}"}
            return [*rows, row]
        at = self.luck.die(len(rows)) - 1
        rows[at : at + 1] = [] if self._one_in(6) else [self.changed(kind.item_type, rows[at], depth + 1)]
        return rows

    def _new(self, declared: inspect.Type, depth: int) -> Any:
        if (entries := referred_to(declared, self.data)) is not None:
            return self.luck.pick(list(entries) or [""])
        kind = self.luck.pick(alternatives(declared)[0])
        value = blank(kind, self.data)
        if isinstance(kind, inspect.StructType) and not is_text(kind):
            needed = (field for field in kind.fields if field.required and field.name != "id")
            value |= {
                field.encode_name: self._new(field.type, depth + 1) for field in needed if depth < _DEEPEST
            }
        return value if depth > _DEEPEST else self.changed(kind, value, depth + 1)

    def _scalar(self, kind: inspect.Type, value: Any) -> Any:
        if listed := values_of(kind):
            return self.luck.pick(listed)
        if isinstance(kind, inspect.BoolType):
            return not value
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            least, most = bounds_of(kind, 1_000)
            return max(least, min(most, self.luck.pick([0, 1, value - 1, value + 1, value + 2, 2 * value])))
        # What a plain text means, such as a row of a map, its type does not say.
        return value

    def _one_in(self, chances: int) -> bool:
        return self.luck.die(chances) == 1
