"""What can be wrong with a position or a set of orders."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from astrolabio.engine import Refusal
from astrolabio.forum.reading.lines import Line

# Beyond this many it is the wrong file, and reading on helps nobody.
MOST_PROBLEMS = 200


class Fault(StrEnum):
    """Worded by the phrase `refusal.<fault>`, like the game's own refusals."""

    UNKNOWN_NAME = auto()
    AMBIGUOUS_NAME = auto()
    EMPTY_CELL = auto()
    NO_VERB = auto()
    WHICH_ATTACK = auto()
    STRAY_WORDS = auto()
    MISSING_PART = auto()
    WHICH_OWN_PLANET = auto()
    WHICH_IS_ORIGIN = auto()
    LEVIES_UNCLEAR = auto()
    BAD_DICE = auto()
    DICE_DISAGREE = auto()
    DICE_OR_BONUS = auto()
    DICE_TWICE = auto()
    LOOSE_DICE = auto()
    NOTHING_TO_REPEAT = auto()
    NO_EMPIRE_YET = auto()
    UNCLEAR_HEADING = auto()
    EMPIRE_TWICE = auto()
    EMPIRE_IS_OUT = auto()
    SAID_TWICE = auto()
    BAD_INITIATIVE = auto()
    NO_OFFER_WITH = auto()
    WHICH_OFFER = auto()
    NO_ORDERS_AT_ALL = auto()
    NAME_WRAPPED = auto()
    ORDER_IN_A_REPORT = auto()
    OTHER_TURN = auto()
    DICE_NOT_TAKEN = auto()
    RACE_TOO_SOON = auto()
    OUTPUTS_CLASH = auto()

    NOT_TOML = auto()
    LATER_FORMAT = auto()
    UNKNOWN_KEY = auto()
    MISSING_KEY = auto()
    MISSING_KNOWS = auto()
    KEY_TWICE = auto()
    WRONG_TYPE = auto()
    OUT_OF_BOUNDS = auto()
    WRONG_LENGTH = auto()
    NOT_ONE_OF = auto()
    BAD_ORDER_RECORD = auto()
    IMPOSSIBLE = auto()


@dataclass(frozen=True)
class Problem:
    refusal: Refusal
    # In the orders: the line, and the empire whose it is.
    line: Line | None = None
    seat: int | None = None
    # In the position: the keys that lead to the value.
    path: tuple[str, ...] = ()


class Unusable(Exception):
    """Nothing was resolved."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(", ".join(str(problem.refusal) for problem in problems))
        self.problems = problems


@dataclass(frozen=True)
class Remark:
    """Something that the máster should know, and that stops nothing. Worded by `referee.remark.<what>`."""

    what: str
    line: Line | None = None
    seat: int | None = None
    number: int = 0
    seats: tuple[int, ...] = ()
