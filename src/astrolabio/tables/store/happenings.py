"""What people do to a table, outside its game's rules.

The thread says `happening.<tag>` at once. Where that leaves something out, `happening.<tag>.full` is shown
once the game is over.
"""

from enum import StrEnum, auto
from typing import Any, ClassVar

from msgspec import Struct

from astrolabio.engine.codec import snake_case


class Authority(StrEnum):
    HOST = auto()
    MASTER = auto()
    MAJORITY = auto()
    # Enough players to get the game going again, which may be fewer than a majority.
    PLAYERS = auto()
    SITE = auto()


class _Happening(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True, omit_defaults=True):
    # How often it happens would tell who has something to do, so the thread says it once in a phase.
    discreet: ClassVar[bool] = False


class Paused(_Happening, frozen=True):
    by: Authority


class Resumed(_Happening, frozen=True):
    by: Authority


class Extended(_Happening, frozen=True):
    by: Authority


class ExtensionUndone(_Happening, frozen=True):
    pass


class DiceFixed(_Happening, frozen=True):
    seed_hash: str


class RulesFailed(_Happening, frozen=True):
    pass


class CalledOff(_Happening, frozen=True):
    by: Authority


class WoundBack(_Happening, frozen=True):
    by: Authority
    phase: str
    keep_dice: bool


class PhaseClosed(_Happening, frozen=True):
    pass


class MarkPassed(_Happening, frozen=True):
    pass


class Previewed(_Happening, frozen=True):
    discreet = True


class Narrated(_Happening, frozen=True):
    """A máster's public post, which release 1 copied into the record. Stored ones have no `seats`."""

    seats: tuple[int, ...]
    text: str


class WrotePrivately(_Happening, frozen=True):
    """The máster did. To whom, and what, is only in the message."""

    discreet = True


class MoveEntered(_Happening, frozen=True):
    discreet = True
    seat: int
    move: Any
    # As in a record's steps: given only if the game's format has changed since the match began.
    data_format: int | None = None


class DiceBrought(_Happening, frozen=True):
    discreet = True
    seat: int


class CorrectionMade(_Happening, frozen=True):
    correction: Any
    data_format: int | None = None


class HostCorrected(_Happening, frozen=True):
    correction: Any
    data_format: int | None = None


class HandedOver(_Happening, frozen=True):
    person: int


class MasterLeft(_Happening, frozen=True):
    pass


class HostChanged(_Happening, frozen=True):
    person: int


class NewsChannelAdded(_Happening, frozen=True):
    by: Authority
    service: str


class NewsChannelRemoved(_Happening, frozen=True):
    by: Authority
    service: str


class SeatTaken(_Happening, frozen=True):
    seat: int
    before: int | None
    after: int | None


class SeatResigned(_Happening, frozen=True):
    seat: int


class ReplacementAsked(_Happening, frozen=True):
    person: int


class AbsenceDeclared(_Happening, frozen=True):
    person: int
    days: int


class CameBack(_Happening, frozen=True):
    person: int


Happening = (
    Paused
    | Resumed
    | Extended
    | ExtensionUndone
    | DiceFixed
    | RulesFailed
    | CalledOff
    | WoundBack
    | PhaseClosed
    | MarkPassed
    | Previewed
    | Narrated
    | WrotePrivately
    | MoveEntered
    | DiceBrought
    | CorrectionMade
    | HostCorrected
    | HandedOver
    | MasterLeft
    | HostChanged
    | NewsChannelAdded
    | NewsChannelRemoved
    | SeatTaken
    | SeatResigned
    | ReplacementAsked
    | AbsenceDeclared
    | CameBack
)


def people_in(happening: Happening) -> list[int]:
    """The ids of the people whom it names. It never holds a name, which can change or be deleted."""
    found = (getattr(happening, field, None) for field in ("person", "before", "after"))
    return [person for person in found if person is not None]
