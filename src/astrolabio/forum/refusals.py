"""Why a text is turned down."""

from enum import StrEnum, auto


class Why(StrEnum):
    TOO_MUCH_MARKUP = auto()
    VOTE_UNCLEAR = auto()
    VOTE_FOR_NOBODY = auto()
    VOTE_NEAR_MISS = auto()
