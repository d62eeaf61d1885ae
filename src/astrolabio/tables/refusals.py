"""Why the site, rather than a game, says no."""

from enum import StrEnum, auto
from pathlib import Path

from astrolabio.engine import Voice
from astrolabio.engine.words import phrasebook

TABLE_WORDS = Path(__file__).with_name("words")


def table_voice(language: str) -> Voice:
    return Voice(phrasebook(TABLE_WORDS), language)


class Why(StrEnum):
    ALREADY_STARTED = auto()
    BAD_ABSENCE_LENGTH = auto()
    BAD_CLOCK = auto()
    BAD_EXTENSION = auto()
    BAD_HOUR = auto()
    BAD_KEY = auto()
    BAD_MAIL_ADDRESS = auto()
    BAD_NAME = auto()
    BAD_RESET_LINK = auto()
    BAD_START_TIME = auto()
    BAD_TIME_ZONE = auto()
    CANNOT_WRITE_HERE = auto()
    EMPTY_POST = auto()
    HINTS_ARE_OFF = auto()
    HOST_ONLY = auto()
    INVITATION_NEEDED = auto()
    KEY_REUSED = auto()
    KNOWS_SECRETS = auto()
    MAIL_IS_OFF = auto()
    MASTER_ONLY = auto()
    NAME_AT_TABLE = auto()
    NAME_TAKEN = auto()
    NO_CLOCK = auto()
    NO_READERS = auto()
    NO_REMATCH = auto()
    NO_SUCH_PHASE = auto()
    NO_SUCH_POST = auto()
    NOT_IN_RESERVE = auto()
    NOT_OFFERED = auto()
    NOT_OVER = auto()
    NOT_REPLACEABLE = auto()
    NOT_SEATED = auto()
    NOT_STARTED = auto()
    PAUSED = auto()
    PREVIEW_FAILED = auto()
    REGISTRATION_CLOSED = auto()
    REQUEST_TOO_LARGE = auto()
    REQUEST_TOO_SLOW = auto()
    RULES_FAILED = auto()
    SEAT_IS_OUT = auto()
    SEAT_TAKEN = auto()
    SEATS_FIXED = auto()
    STALE = auto()
    START_IN_THE_PAST = auto()
    TABLE_FULL = auto()
    TOO_FAST = auto()
    TOO_FEW_SEATS = auto()
    TOO_LONG = auto()
    TOO_MANY_ADDRESSES = auto()
    TOO_MANY_BOTS = auto()
    TOO_MANY_NOTES = auto()
    TOO_MANY_STREAMS = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_TOKENS = auto()
    UNKNOWN_PUSH_SERVICE = auto()
    UNKNOWN_SERVICE = auto()
    WEAK_PASSWORD = auto()
    WRONG_PASSWORD = auto()
