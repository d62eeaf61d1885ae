"""Why a move is refused."""

from enum import StrEnum, auto


class Why(StrEnum):
    ALREADY_ACTED = auto()
    ALREADY_USED = auto()
    ANSWER_FIRST = auto()
    CANNOT_PAY = auto()
    CANNOT_TAKE_BACK = auto()
    LEADER_UNAVAILABLE = auto()
    NOT_AN_ANSWER = auto()
    NOT_A_PLACE = auto()
    NOT_FOR_SALE = auto()
    NOT_IN_HAND = auto()
    NOT_NOW = auto()
    NOT_PLAYING = auto()
    NOT_REVEALING = auto()
    NO_AGENT = auto()
    NO_FACTION_TO_PICK = auto()
    NO_STANDING_ORDERS = auto()
    NO_SUCH_SPACE = auto()
    OCCUPIED = auto()
    ONLY_SO_MANY_TROOPS = auto()
    OTHERS_TURN = auto()
    PLAY_OR_REVEAL = auto()
    REQUIREMENT = auto()
    TOO_DEAR = auto()
    TOO_MANY_INTRIGUES = auto()
    TOO_MANY_TROOPS = auto()
    WRONG_ICON = auto()
    WRONG_TIMING = auto()

    # Typed orders
    WHICH_ANSWER = auto()
