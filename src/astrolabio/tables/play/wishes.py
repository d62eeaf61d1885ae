"""What the players can decide among themselves, and counting who asks for it.

Stopping the clock takes a majority. Where there is no máster, getting the game going again takes only
half, so that one player of a duel can never hold up the other.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from astrolabio.engine.runner import Runner
from astrolabio.tables.console import ending, pauses
from astrolabio.tables.models import Seat, Table
from astrolabio.tables.play import lapses, offices
from astrolabio.tables.play.permissions import host_has_rivals
from astrolabio.tables.store import queries
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.prepared import update
from astrolabio.tables.store.storage import by_the_rules, runner_of

# What a majority adds to a phase.
EXTENSION_SHARE = 0.5


@dataclass(frozen=True)
class Poll:
    wish: Seat.Wish
    voters: Sequence[Seat]
    needed: int

    @property
    def asking(self) -> list[Seat]:
        return [seat for seat in self.voters if seat.wish == self.wish]

    @property
    def missing(self) -> int:
        return self.needed - len(self.asking)


def polls(table: Table, seats: Sequence[Seat], runner: Runner) -> list[Poll]:
    """One for each thing that can be asked for now. Only the people still in play have a say."""
    out = runner.out
    living = [seat for seat in seats if seat.person_id and seat.number not in out]
    majority = len(living) // 2 + 1
    others = [] if table.master_id else [seat for seat in living if seat.person_id != table.host_id]

    if table.paused_at is None:
        offered = [Poll(Seat.Wish.PAUSE, living, majority)]
        if table.phase_closes is not None:
            offered.append(Poll(Seat.Wish.EXTEND, living, majority))
    elif table.master_id is not None:
        offered = [Poll(Seat.Wish.RESUME, living, majority)]
    else:
        offered = [Poll(Seat.Wish.RESUME, living, _half(others if table.paused_by_host else living))]

    if others and table.host_extra_seconds:
        offered.append(Poll(Seat.Wish.SHORTEN, others, _half(others)))
    if others and lapses.host_has_lapsed(table, living, runner.prompt):
        offered.append(Poll(Seat.Wish.NEW_HOST, others, _half(others)))
    if table.has_stakes and table.master_id is None and len(living) > 1:
        offered.append(Poll(Seat.Wish.CALL_OFF, living, len(living)))
    return offered


def extension(table: Table) -> timedelta:
    return timedelta(seconds=table.phase_seconds * EXTENSION_SHARE)


def count(table: Table) -> None:
    """Grants what enough people ask for. Call it whenever a wish is made, or a voter may have gone."""
    while table.playing and (wishing := queries.seats_with_a_wish(table.pk)):
        offered = polls(table, queries.seats(table.pk), by_the_rules(lambda: runner_of(table)))
        carried = next((poll for poll in offered if poll.missing <= 0), None)
        standing = [seat for poll in offered if poll is not carried for seat in poll.asking]
        for seat in wishing:
            if seat not in standing:
                update(seat, wish="")
        if carried is None:
            return
        _grant(table, carried)


def _grant(table: Table, poll: Poll) -> None:
    match poll.wish:
        case Seat.Wish.PAUSE:
            pauses.pause(table, Authority.MAJORITY)
        case Seat.Wish.EXTEND:
            pauses.extend(table, Authority.MAJORITY, extension(table))
        case Seat.Wish.RESUME:
            host_agrees = any(seat.person_id == table.host_id for seat in poll.asking)
            table.host_overruled |= table.paused_by_host and not host_agrees and host_has_rivals(table)
            few = 2 * len(poll.asking) <= len(poll.voters)
            pauses.resume(table, Authority.PLAYERS if few else Authority.MAJORITY, unexpected=few)
        case Seat.Wish.SHORTEN:
            table.host_overruled = True
            pauses.undo_extension(table)
        case Seat.Wish.NEW_HOST:
            offices.make_host(table, poll.asking[0].person_id)
        case Seat.Wish.CALL_OFF:
            ending.call_off(table, Authority.PLAYERS, ())


def _half(voters: Sequence[Seat]) -> int:
    return max(1, (len(voters) + 1) // 2)
