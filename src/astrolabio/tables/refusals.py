"""Why the site, rather than a game, says no."""

from enum import StrEnum, auto
from pathlib import Path

TABLE_WORDS = Path(__file__).with_name("words")


class Why(StrEnum):
    ALREADY_STARTED = auto()
    BAD_CLOCK = auto()
    BAD_KEY = auto()
    BAD_NAME = auto()
    CANNOT_WRITE_HERE = auto()
    EMPTY_POST = auto()
    HOST_ONLY = auto()
    KEY_REUSED = auto()
    NAME_AT_TABLE = auto()
    NAME_TAKEN = auto()
    NOT_OFFERED = auto()
    NOT_SEATED = auto()
    NOT_STARTED = auto()
    NO_SUCH_POST = auto()
    SEAT_TAKEN = auto()
    STALE = auto()
    TABLE_FULL = auto()
    TOO_LONG = auto()
    TOO_MANY_BOTS = auto()
    TOO_MANY_NOTES = auto()
    WEAK_PASSWORD = auto()
    WRONG_PASSWORD = auto()
