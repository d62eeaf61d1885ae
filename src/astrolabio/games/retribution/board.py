"""What everybody knows. Every field is immutable, so a shallow copy is a snapshot."""

from msgspec import Struct

from astrolabio.engine import Outcome
from astrolabio.games.retribution.terms import (
    Assertion,
    Cause,
    Destination,
    Gene,
    IncidentKind,
    Item,
    Role,
    Room,
    Side,
    Stance,
)


def turn_of(day: int, night: bool) -> int:
    """Counts the phases: Night 0 is 0, Day 1 is 1, Night 1 is 2."""
    return 2 * day if night else 2 * day - 1


class Death(Struct, frozen=True):
    seat: int
    cause: Cause
    day: int
    night: bool


class Ballot(Struct, frozen=True):
    """A vote as it was cast. No target withdraws it."""

    voter: int
    target: int | None


class Verdict(Struct, frozen=True):
    """A finished day: the final vote of each seat, and how they got there."""

    day: int
    votes: tuple[int | None, ...]
    # Those who cast no vote, and so voted for themselves.
    absent: tuple[int, ...]
    lynched: int | None
    ballots: tuple[Ballot, ...]
    excused: tuple[int, ...] = ()

    @property
    def struck(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.absent if seat not in self.excused)


class Statement(Struct, frozen=True):
    """Something said in the thread in a set phrase. It may be a lie."""

    day: int
    speaker: int
    assertion: Assertion
    subject: int
    role: Role | None = None


class Incident(Struct, frozen=True):
    kind: IncidentKind
    # The side for which the Afortunado changed a rule.
    twist: Side | None = None
    # The choices made in the open, by seat.
    declared: tuple[Stance | None, ...] = ()
    lots: tuple[Item, ...] = ()
    # The rooms that fell ill, or those where the bomb is not.
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()

    def figure(self, usual: int, crew: int | None = None, xeno: int | None = None) -> int:
        """A figure of its terms, as the Afortunado has left it."""
        changed = {None: None, Side.CREW: crew, Side.XENO: xeno}[self.twist]
        return usual if changed is None else changed


class Board(Struct, kw_only=True):
    roles: tuple[Role, ...]
    genes: tuple[Gene, ...]
    # By seat, an id among the content's ranks.
    ranks: tuple[str, ...]
    night_thread: bool

    day: int = 0
    night: bool = True
    # The day's three marks: the Espabilado's limit, the deaths of Night 0, and the Afortunado's limit.
    past_midday: bool = False
    reckoning_due: bool = False
    last_hour: bool = False

    hull: int
    full_hull: int
    parsecs: int = 0
    distance: int
    engines: int
    locked: tuple[Room, ...]
    # Where the ship is by day, and where it is bound by night.
    destination: Destination
    offers: tuple[Destination, ...] = ()
    incident: Incident | None = None

    living: tuple[int, ...]
    deaths: tuple[Death, ...] = ()
    # Saboteurs who were caught.
    exposed: tuple[int, ...] = ()
    votes: tuple[int | None, ...]
    ballots: tuple[Ballot, ...] = ()
    # Those whose vote a death cleared, who take no strike today.
    excused: tuple[int, ...] = ()
    # Those who have missed one day's vote.
    warned: tuple[int, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    statements: tuple[Statement, ...] = ()
    outcome: Outcome | None = None

    @property
    def seats(self) -> int:
        return len(self.ranks)

    @property
    def turn(self) -> int:
        return turn_of(self.day, self.night)

    @property
    def mission(self) -> Destination | None:
        """Today's mission, if it is day and the ship orbits a planet."""
        return None if self.night or self.destination is Destination.DEEP_SPACE else self.destination

    @property
    def thread_open(self) -> bool:
        return self.night_thread or not self.night

    def fresh_corpses(self) -> list[int]:
        """Those who died in this phase or the one before."""
        since, fresh = self.turn - 1, []
        for death in reversed(self.deaths):
            if turn_of(death.day, death.night) < since:
                break
            fresh.append(death.seat)
        return fresh[::-1]

    def declared(self, seat: int) -> Stance | None:
        return self.incident.declared[seat] if self.incident else None
