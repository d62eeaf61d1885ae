"""Pausing a table, resuming it, and changing how long a phase has."""

from datetime import datetime, timedelta

from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.tables.clock import deadlines
from astrolabio.tables.models import About, Person, Seat, Table
from astrolabio.tables.notices.raising import everybody_but, notify
from astrolabio.tables.play.permissions import host_has_rivals, in_play, require_authority
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import happenings, ledger
from astrolabio.tables.store.happenings import Authority, Happening
from astrolabio.tables.store.storage import await_moves, by_the_rules, runner_of, stop_clock

LONGEST_EXTENSION_DAYS = 30


def set_paused(table_id: str, person: Person | None, paused: bool) -> None:
    with in_play(table_id) as table:
        by = require_authority(table, person)
        if paused:
            pause(table, by, person)
        elif table.paused_at is not None:
            agreed = not table.paused_by_host and not table.rules_failed
            resume(table, by, person, unexpected=agreed and by is Authority.HOST and host_has_rivals(table))


def pause(table: Table, by: Authority, actor: Person | None = None) -> None:
    if table.paused_at is None:
        stop_clock(table, actor)
        table.paused_by_host = by is Authority.HOST
        ledger.note(table, happenings.Paused(by))


def resume(table: Table, by: Authority, actor: Person | None = None, *, unexpected: bool = False) -> None:
    """It is `unexpected` when a player resumes without a majority. Nobody can then be caught out by it."""
    assert table.paused_at is not None
    deadlines.give_back_time(table, table.paused_at)
    deadlines.start_heartbeat(table)
    table.paused_at, table.paused_by_host, table.rules_failed = None, False, False
    table.seats.filter(wish=Seat.Wish.RESUME).update(wish="")
    ledger.note(table, happenings.Resumed(by))
    if unexpected:
        give_fair_time(table)
    notify(table, everybody_but(table, actor), About.RESUMED)
    await_moves(table, by_the_rules(lambda: runner_of(table)), call_everybody=True)


def extend_phase(table_id: str, person: Person | None, seconds: int, seen: str | None = None) -> None:
    """`seen` is the close that their page showed, in ISO format, so that a second tap adds nothing."""
    with in_play(table_id) as table:
        by = require_authority(table, person)
        if table.phase_closes is not None and seen not in (None, table.phase_closes.isoformat()):
            raise Refusal(Why.DEADLINE_CHANGED)
        extend(table, by, timedelta(seconds=seconds), person)


def extend(table: Table, by: Authority, extra: timedelta, actor: Person | None = None) -> None:
    if table.phase_closes is None:
        raise Refusal(Why.NO_CLOCK)
    if not timedelta() < extra <= timedelta(days=LONGEST_EXTENSION_DAYS):
        raise Refusal(Why.BAD_EXTENSION, days=LONGEST_EXTENSION_DAYS)
    closes = table.pace.extended(table.phase_closes, extra)
    if by is Authority.HOST and host_has_rivals(table):
        table.host_extra_seconds += table.pace.running(table.phase_closes, closes).total_seconds()
    table.seats.filter(wish=Seat.Wish.EXTEND).update(wish="")
    _set_close(table, closes, happenings.Extended(by), actor)


def close_if_extended(table: Table, extra: timedelta) -> datetime:
    """For the control to show. During a pause, it is the close if the game were resumed now."""
    assert table.phase_closes is not None
    closes = table.pace.extended(table.phase_closes, extra)
    return closes if table.paused_at is None else table.pace.resumed(closes, table.paused_at, timezone.now())


def undo_extension(table: Table) -> None:
    """Takes back what the host added to this phase, as far as that leaves everybody a fair time."""
    assert table.phase_closes is not None
    original = table.pace.shift(table.phase_closes, -timedelta(seconds=table.host_extra_seconds))
    closes = min(table.phase_closes, max(original, deadlines.earliest_fair_close(table)))
    table.host_extra_seconds = 0
    _set_close(table, closes, happenings.ExtensionUndone())


def give_fair_time(table: Table) -> None:
    """Puts off a close that is too near for somebody who has only just learnt that they must play."""
    if table.phase_closes is not None and table.phase_closes < (fair := deadlines.earliest_fair_close(table)):
        _set_close(table, table.pace.on_the_hour(fair), happenings.Extended(Authority.SITE))


def _set_close(table: Table, closes: datetime, happening: Happening, actor: Person | None = None) -> None:
    deadlines.move_the_close(table, closes)
    deadlines.remind_again(table)
    ledger.note(table, happening)
    notify(table, everybody_but(table, actor), About.NEW_DEADLINE)
