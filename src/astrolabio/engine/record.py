"""A whole match as data, from which anybody can replay it."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from astrolabio.engine.codec import canonical
from astrolabio.engine.dice import Seed, SuppliedRoll
from astrolabio.engine.events import Entry

RECORD_FORMAT = 1


class Played(Struct, frozen=True, tag="move", forbid_unknown_fields=True):
    seat: int
    move: Any


class Expired(Struct, frozen=True, tag="expiry", forbid_unknown_fields=True):
    pass


class Resigned(Struct, frozen=True, tag="resignation", forbid_unknown_fields=True):
    seat: int


class Corrected(Struct, frozen=True, tag="correction", forbid_unknown_fields=True):
    correction: Any


Step = Played | Expired | Resigned | Corrected


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Options, content, position and moves are plain data, so that a record of other rules still opens."""

    format: int
    game: str
    rules: int
    players: int
    options: Any
    content: Any
    position: Any = None
    seed: Seed
    dice: tuple[SuppliedRoll, ...] = ()
    moves: tuple[Step, ...] = ()
    digest: str = ""


def opening_digest(record: Record, entries: Iterable[Entry]) -> str:
    heading = {field: value for field, value in asdict(record).items() if field not in ("moves", "digest")}
    return _chain("", heading, entries)


def next_digest(digest: str, step: Step, entries: Iterable[Entry]) -> str:
    """The digest is a chain, so that a table can keep it up to date without ever replaying."""
    return _chain(digest, step, entries)


def _chain(previous: str, cause: object, entries: Iterable[Entry]) -> str:
    return blake2b(canonical([previous, cause, list(entries)]), digest_size=32).hexdigest()
