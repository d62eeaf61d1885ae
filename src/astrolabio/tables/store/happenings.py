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


class Previewed(_Happening, frozen=True):
    discreet = True


class Narrated(_Happening, frozen=True):
    """With no seats it was in public, and the post is its own announcement."""

    discreet = True
    seats: tuple[int, ...]
    text: str


class MoveEntered(_Happening, frozen=True):
    discreet = True
    seat: int
    move: Any
    # As in a record's steps: given only if the game's format has changed since the match began.
    data_format: int | None = None


class CorrectionMade(_Happening, frozen=True):
    correction: Any
    data_format: int | None = None


class HostCorrected(_Happening, frozen=True):
    correction: Any
    data_format: int | None = None


class HandedOver(_Happening, frozen=True):
    person: int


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
    | RulesFailed
    | CalledOff
    | WoundBack
    | PhaseClosed
    | Previewed
    | Narrated
    | MoveEntered
    | CorrectionMade
    | HostCorrected
    | HandedOver
    | SeatTaken
    | SeatResigned
    | ReplacementAsked
    | AbsenceDeclared
    | CameBack
)
