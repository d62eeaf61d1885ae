"""Wording a view and its moves for the plain screen, with whichever phrases the game has for them."""

from dataclasses import dataclass
from enum import Enum

import msgspec
from msgspec.structs import asdict

from astrolabio.engine import Move, Text, Voice
from astrolabio.engine.codec import snake_case, tag_of


@dataclass(frozen=True)
class Grid:
    """A field of the view that holds several structs, as a table."""

    title: str
    headings: list[str]
    rows: list[list[str]]


def facts(view: msgspec.Struct, voice: Voice) -> list[tuple[str, str]]:
    return [
        (_label(field, voice), _shown(field, value, voice))
        for field, value in asdict(view).items()
        if not _is_grid(value)
    ]


def grids(view: msgspec.Struct, voice: Voice) -> list[Grid]:
    return [
        Grid(
            _label(field, voice),
            [_label(column, voice) for column in items[0].__struct_fields__],
            [[_shown(column, value, voice) for column, value in asdict(item).items()] for item in items],
        )
        for field, items in asdict(view).items()
        if _is_grid(items)
    ]


def move_label(move: msgspec.Struct, voice: Voice) -> str:
    if voice.knows(phrase := f"move.{tag_of(move)}"):
        return voice.say(phrase, **asdict(move))
    fields = (
        f"{_label(field, voice)}: {_shown(field, value, voice)}" for field, value in asdict(move).items()
    )
    return " ".join([tag_of(move), *fields])


def _is_grid(value: object) -> bool:
    kinds = {type(item) for item in value} if isinstance(value, tuple | list) else set()
    return (
        len(kinds) == 1
        and issubclass(kind := kinds.pop(), msgspec.Struct)
        and not issubclass(kind, Text | Move)
    )


def _label(field: str, voice: Voice) -> str:
    return _first_known(voice, f"view.{field}") or field


def _shown(field: str, value: object, voice: Voice) -> str:
    match value:
        case None | bool():
            return "✓" if value else "—"
        case Enum():
            kind = snake_case(type(value).__name__)
            known = _first_known(voice, f"view.{field}.{value.value}", f"{kind}.{value.value}")
            return known or value.name.replace("_", " ").capitalize()
        case Text():
            return value.in_(voice.language)
        case Move():
            return move_label(value, voice)
        case msgspec.Struct():
            tag = [_label(tag_of(value), voice)] if value.__struct_config__.tag else []
            parts = [
                f"{_label(name, voice)}: {_inner(name, part, voice)}" for name, part in asdict(value).items()
            ]
            return ", ".join(tag + parts)
        case dict():
            entries = (
                f"{_shown(field, key, voice)}: {_inner('', part, voice)}" for key, part in value.items()
            )
            return " · ".join(entries) or "—"
        case tuple() | list() | set() | frozenset():
            items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
            return " · ".join(_inner(field, item, voice) for item in items) or "—"
        case int() if field == "seat":
            return voice.name("seat", value)
    return _first_known(voice, f"view.{field}.{value}") or voice.format_field(value, "")


def _inner(field: str, value: object, voice: Voice) -> str:
    """In brackets if it has parts of its own, to show where they end."""
    has_parts = isinstance(value, msgspec.Struct | dict | tuple | list) and not isinstance(value, Text | Move)
    return f"({_shown(field, value, voice)})" if has_parts and value else _shown(field, value, voice)


def _first_known(voice: Voice, *phrases: str) -> str:
    return next((voice.say(phrase) for phrase in phrases if voice.knows(phrase)), "")
