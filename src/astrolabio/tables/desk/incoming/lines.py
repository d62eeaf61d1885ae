"""What the desk makes of a message, line by line."""

from enum import StrEnum, auto

from msgspec import Struct

from astrolabio.engine.records.record import Step
from astrolabio.forum.threads.page import ForumPost


class Meaning(StrEnum):
    ORDER = auto()
    DOUBT = auto()
    # It is clear, and the rules do not allow it.
    REFUSED = auto()
    CHATTER = auto()
    DISCARDED = auto()


class Line(Struct, frozen=True, omit_defaults=True):
    # By which the máster settles it. It stays the same while the words do.
    key: str
    words: str
    meaning: Meaning
    clean: str = ""
    dice: str = ""
    why: str = ""
    guesses: tuple[str, ...] = ()
    # It means what the máster said, and not what its words do.
    settled: bool = False

    @property
    def is_open(self) -> bool:
        return self.meaning in (Meaning.DOUBT, Meaning.REFUSED)


class Wait(StrEnum):
    """Why a message would not be played now."""

    SENDER = auto()
    REPEAT = auto()
    OTHER_PHASE = auto()
    DOUBT = auto()
    # These end by themselves.
    EARLIER_MESSAGE = auto()
    TURN = auto()
    WOULD_CLOSE = auto()
    CLOSED = auto()

    @property
    def is_a_question(self) -> bool:
        return self in (Wait.SENDER, Wait.REPEAT, Wait.OTHER_PHASE, Wait.DOUBT)


class Message(Struct, frozen=True):
    """A waiting post, as a rehearsal is given it."""

    id: int
    seat: int | None
    post: ForumPost
    settled: dict[str, str] = {}
    # It is read for a vote alone.
    as_vote: bool = False
    wait: Wait | None = None


class Understood(Struct, frozen=True):
    id: int
    lines: tuple[Line, ...] = ()
    steps: tuple[Step, ...] = ()
    wait: Wait | None = None
    # The posts whose votes this one's replaces, and which are done with once it is played.
    replaces: tuple[int, ...] = ()


class Rehearsed(Struct, frozen=True):
    # Those that can be played are in the order in which they will be.
    messages: tuple[Understood, ...] = ()
    # The order that closes the phase, such as the last "ready", which is kept until all the rest is played.
    closing: tuple[Step, ...] = ()

    @property
    def playable(self) -> list[Understood]:
        return [message for message in self.messages if message.wait is None]
