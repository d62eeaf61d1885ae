"""What a line of orders turns out to say."""

from dataclasses import dataclass
from enum import StrEnum, auto

from astrolabio.engine import Refusal
from astrolabio.forum.reading.lines import Line
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.terms import Faces, Pact


class Reply(StrEnum):
    ACCEPT = auto()
    DECLINE = auto()
    WITHDRAW = auto()


@dataclass(frozen=True)
class Answer:
    """A reply to an offer, as the player described it. The offer itself may be further down the file."""

    reply: Reply
    other: int
    number: int | None = None
    alliance: bool | None = None
    pact: Pact | None = None


@dataclass(frozen=True)
class Resignation:
    pass


Intent = AnyMove | Answer | Resignation


@dataclass(frozen=True)
class Statement:
    line: Line
    seat: int
    intent: Intent
    dice: Faces | None = None
    # An offer that is not meant to accept its mirror image.
    is_apart: bool = False
    # Where it uses a name that the empire cannot know: what is said instead of the rules' refusal.
    if_illegal: Refusal | None = None
