"""Why the desk says no."""

from enum import StrEnum, auto


class Why(StrEnum):
    ALREADY_PLAYED = auto()
    BAD_FORUM_NAME = auto()
    BAD_PART_LENGTH = auto()
    DISPATCH_CHANGED = auto()
    FORUM_NAME_TAKEN = auto()
    LINK_OUTGROWN = auto()
    LINK_UNKNOWN = auto()
    MESSAGE_TOO_LONG = auto()
    MESSAGE_UNREADABLE = auto()
    NO_NAMES_IN_LIST = auto()
    NOT_ON_THE_DESK = auto()
    NOTHING_PASTED = auto()
    PLAYED_OUTSIDE = auto()
    READING_CHANGED = auto()
    SENDER_IS_OUT = auto()
    TOO_MANY_FORUM_PLAYERS = auto()
    TOO_MANY_OTHER_NAMES = auto()
    TOO_MANY_POSTS = auto()
    TYPED_NO_ORDER = auto()
