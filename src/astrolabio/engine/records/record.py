"""A whole match as data, from which anybody can replay it."""

from typing import Any

from msgspec import Struct

from astrolabio.engine.dice import Seed, SuppliedRoll

RECORD_FORMAT = 2


class _Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Played(_Step, frozen=True, tag="move"):
    seat: int
    move: Any
    by_master: bool = False
    # Given only if the game's format has changed since the match began.
    data_format: int | None = None


class Expired(_Step, frozen=True, tag="expiry"):
    pass


class Resigned(_Step, frozen=True, tag="resignation"):
    seat: int


class Replaced(_Step, frozen=True, tag="replacement"):
    """Somebody else now plays this seat."""

    seat: int


class Corrected(_Step, frozen=True, tag="correction"):
    correction: Any
    data_format: int | None = None


class Rewound(_Step, frozen=True, tag="rewind"):
    """Back to how things stood after the first `to` steps. Fresh dice take this step's number as epoch."""

    to: int
    keep_dice: bool


class Ended(_Step, frozen=True, tag="end"):
    winners: tuple[int, ...]


class Brought(_Step, frozen=True, tag="dice"):
    """A seat rolled its own dice for an order. They stand in for the match's until the phase closes."""

    seat: int
    rolls: tuple[SuppliedRoll, ...]


class Noted(_Step, frozen=True, tag="note"):
    """Something done at the table that the rules do not see, such as a pause."""

    note: Any


Step = Played | Expired | Resigned | Replaced | Corrected | Rewound | Ended | Brought | Noted


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Options, content, position and moves are plain data, exactly as they were written at the time."""

    format: int
    game: str
    # The game's `rules_version` and `data_format` when the match began.
    rules: int
    data_format: int = 1
    players: int
    options: Any
    content: Any
    position: Any = None
    seed: Seed
    # The hash of the seed that a table published before play. Empty for a match played without a table.
    seed_hash: str = ""
    dice: tuple[SuppliedRoll, ...] = ()
    moves: tuple[Step, ...] = ()
    digest: str = ""
