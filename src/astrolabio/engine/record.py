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


class _Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Played(_Step, frozen=True, tag="move"):
    seat: int
    move: Any
    by_master: bool = False


class Expired(_Step, frozen=True, tag="expiry"):
    pass


class Resigned(_Step, frozen=True, tag="resignation"):
    seat: int


class Corrected(_Step, frozen=True, tag="correction"):
    correction: Any


class Rewound(_Step, frozen=True, tag="rewind"):
    """Back to how things stood after the first `to` steps. Fresh dice take this step's number as epoch."""

    to: int
    keep_dice: bool


class Ended(_Step, frozen=True, tag="end"):
    winners: tuple[int, ...]


class Noted(_Step, frozen=True, tag="note"):
    """Something done at the table that the rules do not see, such as a pause or a replacement."""

    note: Any


Step = Played | Expired | Resigned | Corrected | Rewound | Ended | Noted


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
