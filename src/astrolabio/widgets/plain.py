"""Wording a view and its moves for the plain screen, with whichever phrases the game has for them."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import asdict

from astrolabio.engine import Voice
from astrolabio.engine.codec import tag_of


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
    return " ".join([tag_of(move), *(f"{field}: {_json(value)}" for field, value in asdict(move).items())])


def _is_grid(value: object) -> bool:
    kinds = {type(item) for item in value} if isinstance(value, tuple | list) else set()
    return len(kinds) == 1 and issubclass(kinds.pop(), msgspec.Struct)


def _label(field: str, voice: Voice) -> str:
    return voice.say(f"view.{field}") if voice.knows(f"view.{field}") else field


def _shown(field: str, value: object, voice: Voice) -> str:
    if not voice.knows(f"view.{field}") or isinstance(value, dict | msgspec.Struct):
        return _json(value)
    if isinstance(value, tuple | list):
        return " · ".join(_shown(field, item, voice) for item in value) or "—"
    if value is None or isinstance(value, bool):
        return "✓" if value else "—"
    return voice.name("seat", value) if field == "seat" else voice.format_field(value, "")


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
