"""What everybody is told of the voyage: its days and nights, its votes and its dead."""

from msgspec import Struct

from astrolabio.engine import Event
from astrolabio.games.retribution.terms import (
    Assertion,
    Cause,
    Ending,
    Gene,
    RoleId,
)

# How many wordings each narrated moment has. Public facts pick one, so that it gives nothing away.
TELLINGS = 3


class News(Event, frozen=True):
    """Told to everybody, among the posts of the thread."""

    in_thread = True


class Embarked(News, frozen=True):
    roles: tuple[RoleId, ...]
    genes: tuple[Gene, ...]
    distance: int


class DealtAnew(News, frozen=True):
    """The máster has dealt again. Nothing that was told in private before this holds."""


class VoyageEnded(News, frozen=True):
    ending: Ending
    # Where the Xeno Team outweighed the rest: the real vote of each.
    team_vote: int | None = None
    others_vote: int = 0

    @property
    def phrase(self) -> str:
        return "event.voyage_ended" if self.team_vote is None else "event.voyage_ended.outweighed"


class NightFell(News, frozen=True):
    day: int

    @property
    def phrase(self) -> str:
        return f"event.night_fell.{self.day % TELLINGS}"


class Dawned(News, frozen=True):
    day: int
    deaths: int

    @property
    def phrase(self) -> str:
        mood = "first" if self.day == 1 else f"{'grim' if self.deaths else 'quiet'}.{self.day % TELLINGS}"
        return f"event.dawned.{mood}"


class Voted(News, frozen=True):
    voter: int
    target: int

    @property
    def speaker(self) -> int:
        return self.voter


class VoteWithdrawn(News, frozen=True):
    voter: int

    @property
    def speaker(self) -> int:
        return self.voter


class VotesCleared(News, frozen=True):
    """Only in games stored by format 1, where a death cleared the votes for the dead."""

    voters: tuple[int, ...]


class VotesStand(News, frozen=True):
    dead: int
    voters: tuple[int, ...]


class NobodyLynched(News, frozen=True):
    """The highest total was against somebody who had already died."""

    dead: int


class VoteMissed(News, frozen=True):
    voters: tuple[int, ...]


class Tally(Struct, frozen=True):
    """One line of a count, in heads."""

    target: int
    voters: tuple[int, ...]


class VoteClosed(News, frozen=True):
    day: int
    count: tuple[Tally, ...]

    @property
    def phrase(self) -> str:
        return f"event.vote_closed.{'counted' if self.count else 'empty'}"


class Claimed(News, frozen=True):
    seat: int
    assertion: Assertion
    subject: int
    role: RoleId | None = None
    posted: bool = False

    @property
    def speaker(self) -> int:
        return self.seat

    @property
    def phrase(self) -> str:
        if self.posted:
            return f"event.claimed.posted.{self.assertion}"
        if self.assertion is Assertion.ROLE:
            return f"event.claimed.{'own_role' if self.seat == self.subject else 'role'}"
        return f"event.claimed.{self.assertion}.{(self.seat + self.subject) % TELLINGS}"


class Died(News, frozen=True):
    seat: int
    cause: Cause
    day: int
    night: bool

    @property
    def phrase(self) -> str:
        if self.cause is Cause.MURDER and not self.night:
            return "event.died.overdue"
        return f"event.died.{self.cause}.{(self.seat + self.day) % TELLINGS}"


class NobodyFell(News, frozen=True):
    """Night 0 turns out to have had no victim."""
