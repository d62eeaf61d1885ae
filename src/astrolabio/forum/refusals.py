"""Why a text is turned down."""

from enum import StrEnum, auto


class Why(StrEnum):
    TOO_MUCH_MARKUP = auto()
    VOTE_UNCLEAR = auto()
    VOTE_FOR_NOBODY = auto()
    VOTE_NEAR_MISS = auto()

    TOO_MANY_LINES = auto()
    LINE_TOO_LONG = auto()
    UNPAIRED_TAG = auto()
    QUOTED_ORDER = auto()
    HEDGED_ORDER = auto()
    SECOND_THOUGHTS = auto()
    ANOTHER_SENDER = auto()
    UNREAD_ORDER = auto()
    UNCLEAR_ORDER = auto()
    VOTE_IN_TANGLE = auto()
    VOTE_WITHOUT_MARKUP = auto()
    VOTER_UNKNOWN = auto()
    PAGE_TOO_BIG = auto()
    PAGE_NOT_RECOGNISED = auto()
    TOO_MANY_PAGES = auto()
    NO_PLAYERS = auto()
    LIST_TOO_LONG = auto()
