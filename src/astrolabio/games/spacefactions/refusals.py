"""Why a table's options, a move or a correction can be refused."""

from enum import StrEnum, auto


class Why(StrEnum):
    # Options
    TRUCE_OUTLASTS_GAME = auto()
    TRUCE_OUTLASTS_QUIET = auto()
    # Deployment
    ALREADY_DEPLOYED = auto()
    BAD_BERTH = auto()
    BAD_NUMBERS = auto()
    DEPLOYMENT_OVER = auto()
    DEPLOY_FIRST = auto()
    SECOND_MUST_BE_SMALL = auto()
    # The turn
    CARD_FIRST = auto()
    MUST_ACT = auto()
    MUST_LAUNCH = auto()
    NOTHING_TO_TAKE_BACK = auto()
    TURN_UNDER_WAY = auto()
    # Launching
    ALREADY_LAUNCHED = auto()
    BAD_LAUNCH_CELL = auto()
    CARD_NOT_IN_HAND = auto()
    LAUNCH_FIRST = auto()
    NO_RESERVE = auto()
    # Moving
    BOARDER_STAYS = auto()
    CELL_TAKEN = auto()
    FOREIGN_ZONE = auto()
    HALTED = auto()
    MOTHERSHIP_BLOCKED = auto()
    MOTHERSHIP_BOARDED = auto()
    NOT_IN_FLIGHT = auto()
    NOT_THE_WAY_OUT = auto()
    NO_SUCH_CELL = auto()
    NO_SUCH_MOTHERSHIP = auto()
    NO_SUCH_SHIP = auto()
    NO_WAY = auto()
    TOO_FAR = auto()
    # Attacking
    BAD_CONTACT = auto()
    BAD_LANDING = auto()
    BROKEN_PATH = auto()
    ENDS_ON_CONTACT = auto()
    NEAREST_FIRST = auto()
    NOT_A_SLOT = auto()
    NOT_A_TARGET = auto()
    TRUCE = auto()
    TWO_TARGETS = auto()
    # Resigning and correcting
    ALREADY_LOST = auto()
    FACTION_OUT = auto()
    NEEDS_A_CARD = auto()
    NEEDS_NO_CARD = auto()
    NO_MOTHERSHIP = auto()
    ROUND_IS_PAST = auto()
    STILL_DEPLOYING = auto()

    # Typed orders
    WHICH_MOTHERSHIP = auto()
    WHICH_FLANK = auto()
