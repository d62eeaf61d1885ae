"""Why a text is turned down."""

from enum import StrEnum, auto


class Why(StrEnum):
    TOO_MUCH_MARKUP = auto()
    VOTE_UNCLEAR = auto()
    VOTE_FOR_NOBODY = auto()
    VOTE_NEAR_MISS = auto()
    VOTER_UNKNOWN = auto()
    PAGE_TOO_BIG = auto()
    PAGE_NOT_RECOGNISED = auto()
    TOO_MANY_PAGES = auto()
    LIST_TOO_LONG = auto()
