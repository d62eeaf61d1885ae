"""What a line of orders turns out to say."""

from dataclasses import dataclass
from enum import StrEnum, auto

from astrolabio.forum.pasted import Line
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.results import Faces
from astrolabio.games.imperios.terms import Pact


class Reply(StrEnum):
    ACCEPT = auto()
    DECLINE = auto()
    WITHDRAW = auto()


@dataclass(frozen=True)
class Answer:
    """About an offer that may be further down the file, so it says only what the player did about which."""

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
