"""A game's options, or one of its corrections, as the fields of a form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from msgspec import inspect

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.widgets.fields import type_info
from astrolabio.widgets.screen import screen_of

OPTIONS = "options"

Kind = Literal["check", "number", "text", "select", "checks"]
Choices = Callable[[str], Mapping[Any, str]]


@dataclass(frozen=True)
class FormField:
    name: str
    kind: Kind
    label: str
    help: str
    value: Any
    optional: bool
    bounds: tuple[int | None, int | None]
    choices: Mapping[Any, str]

    def summary(self, voice: Voice) -> str:
        if self.kind == "check":
            return voice.say("site.yes" if self.value else "site.no")
        if self.kind == "checks" and self.value:
            return voice.join([self.choices[value] for value in self.value])
        return "—" if self.value in (None, []) else self.choices.get(self.value, str(self.value))


def option_fields(game: AnyGame, values: Mapping[str, Any], voice: Voice) -> list[FormField]:
    """`values` are plain data, and need not be valid: a refused form is shown as it was filled in."""
    choices = partial(screen_of(game).option_choices, game=game, voice=voice)
    return [
        _field(
            field,
            f"{OPTIONS}.{field.name}",
            f"option.{field.name}",
            values.get(field.name),
            voice,
            choices(field.name),
        )
        for field in _fields(game.options_type)
    ]


def correction_fields(kind: type, voice: Voice, choices: Choices) -> list[FormField]:
    return [
        _field(field, field.name, f"field.{field.name}", _default(field), voice, choices(field.name))
        for field in _fields(kind)
    ]


def _fields(kind: type) -> tuple[inspect.Field, ...]:
    struct = type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return struct.fields


def _default(field: inspect.Field) -> object:
    return field.default if isinstance(field.default, int | str) else None


def _field(
    field: inspect.Field, name: str, phrase: str, value: Any, voice: Voice, choices: Mapping[Any, str]
) -> FormField:
    kind = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
    item = kind.item_type if isinstance(kind, inspect.CollectionType) else kind
    if isinstance(item, inspect.EnumType) and not choices:
        choices = {member.value: voice.say(f"{phrase}.{member.value}") for member in item.cls}
    return FormField(
        name=name,
        kind=_kind(kind, bool(choices)),
        label=voice.say(phrase),
        help=voice.say(f"{phrase}.help") if voice.knows(f"{phrase}.help") else "",
        value=value,
        optional=isinstance(field.type, inspect.UnionType),
        bounds=(kind.ge, kind.le) if isinstance(kind, inspect.IntType) else (None, None),
        choices=choices,
    )


def _kind(kind: inspect.Type, listed: bool) -> Kind:
    if isinstance(kind, inspect.BoolType):
        return "check"
    if isinstance(kind, inspect.CollectionType):
        return "checks"
    if listed:
        return "select"
    return "text" if isinstance(kind, inspect.StrType) else "number"
