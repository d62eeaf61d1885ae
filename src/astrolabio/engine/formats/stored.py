"""Reading back what was stored, by this release or by an earlier one."""

from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from astrolabio.engine.codec import plain, strictly_typed
from astrolabio.engine.game import AnyGame
from astrolabio.engine.records.record import Corrected, Played, Step


class UnreadableData(ValueError):
    """Stored data does not fit its type. The message names the field."""


def read_stored(game: AnyGame, kind: str, data: str | bytes, data_format: int) -> Any:
    """Like `upgraded`, from JSON text."""
    if data_format == game.data_format:
        # Searching for unknown fields is slow. If the value encodes back to the same text, there are none.
        with suppress(msgspec.ValidationError):
            value = _decoder(type(game), kind).decode(data)
            if msgspec.json.encode(value) == (data.encode() if isinstance(data, str) else data):
                return value
    return upgraded(game, kind, msgspec.json.decode(data), data_format)


def to_store(game: AnyGame, kind: str, value: Any) -> str:
    """The value as JSON text. Raises `UnreadableData` if `read_stored` could not read that back."""
    try:
        data = msgspec.json.encode(value)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise UnreadableData(f"A {kind} of {game.id} cannot be stored: {error}") from error
    read_stored(game, kind, data, game.data_format)
    return data.decode()


def upgraded(game: AnyGame, kind: str, data: Any, data_format: int) -> Any:
    """Plain data of one of the `STORED_KINDS`, written in `data_format`, as this release's type."""
    what = f"A stored {kind} of {game.id}, in format {data_format},"
    if data_format > game.data_format:
        raise UnreadableData(f"{what} is from a later release")
    try:
        if data_format < game.data_format:
            # An upgrade may change what it is given, and a record's digest needs the original.
            data = game.upgrade(data_format, kind, plain(data))
        return strictly_typed(data, getattr(game, f"{kind}_type"))
    except msgspec.ValidationError as error:
        raise UnreadableData(f"{what} cannot be read: {error}") from error


def up_to_date(game: AnyGame, step: Step, opening_format: int) -> Step:
    """A stored step, with its move or its correction as this release's type."""
    match step:
        case Played():
            return replace(step, move=upgraded(game, "move", step.move, step.data_format or opening_format))
        case Corrected():
            written_in = step.data_format or opening_format
            return replace(step, correction=upgraded(game, "correction", step.correction, written_in))
    return step


@cache
def _decoder(rules: type[AnyGame], kind: str) -> msgspec.json.Decoder[Any]:
    """Cached, because preparing a decoder for a union of events takes far longer than decoding one."""
    return msgspec.json.Decoder(getattr(rules, f"{kind}_type"))
