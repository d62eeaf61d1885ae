"""A game's options as the fields of a form, and as a summary."""

from dataclasses import dataclass
from typing import Any, Literal

from msgspec import inspect

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.widgets.fields import type_info

PREFIX = "options"


@dataclass(frozen=True)
class OptionField:
    name: str
    kind: Literal["check", "number", "select", "checks"]
    label: str
    help: str
    value: Any
    optional: bool
    bounds: tuple[int | None, int | None]
    choices: dict[str, str]

    def summary(self, voice: Voice) -> str:
        if self.kind == "check":
            return voice.say("site.yes" if self.value else "site.no")
        if self.kind == "checks" and self.value:
            return voice.join([self.choices[value] for value in self.value])
        return "—" if self.value in (None, []) else self.choices.get(self.value, str(self.value))


def option_fields(game: AnyGame, values: dict[str, Any], voice: Voice) -> list[OptionField]:
    """`values` are plain data, and need not be valid: a refused form is shown as it was filled in."""
    struct = type_info(game.options_type)
    assert isinstance(struct, inspect.StructType)
    return [_field(field, values.get(field.name), voice) for field in struct.fields]


def _field(field: inspect.Field, value: Any, voice: Voice) -> OptionField:
    optional = isinstance(field.type, inspect.UnionType)
    kind = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
    item = kind.item_type if isinstance(kind, inspect.CollectionType) else kind
    key = f"option.{field.name}"
    values = [str(member.value) for member in item.cls] if isinstance(item, inspect.EnumType) else []
    return OptionField(
        name=f"{PREFIX}.{field.name}",
        kind=_kind(kind),
        label=voice.say(key),
        help=voice.say(f"{key}.help") if voice.knows(f"{key}.help") else "",
        value=value,
        optional=optional,
        bounds=(kind.ge, kind.le) if isinstance(kind, inspect.IntType) else (None, None),
        choices={choice: voice.say(f"{key}.{choice}") for choice in values},
    )


def _kind(kind: inspect.Type) -> Literal["check", "number", "select", "checks"]:
    if isinstance(kind, inspect.BoolType):
        return "check"
    if isinstance(kind, inspect.CollectionType):
        return "checks"
    return "select" if isinstance(kind, inspect.EnumType) else "number"
