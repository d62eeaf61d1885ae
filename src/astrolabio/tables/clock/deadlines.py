"""Setting the times at which the worker must come back to a table."""

from datetime import datetime, timedelta

from django.utils import timezone

from astrolabio.engine import Prompt
from astrolabio.tables.models import Heartbeat, Table

# The idle are reminded when this share of a phase is left, if the phase is long enough to look away from.
REMINDER_SHARE = 0.25
SHORTEST_REMINDED_PHASE = 600
# The share of a phase that is left, at least, to somebody who could not know that their clock would run.
FAIR_SHARE = 0.5


def start_phase_clock(table: Table, prompt: Prompt) -> None:
    table.phase_opened, table.host_extra_seconds = timezone.now(), 0
    if table.turn_seconds is None:
        return
    # During a pause, so that resuming leaves the new phase all of its time.
    opened = table.paused_at or timezone.now()
    table.phase_closes = table.pace.close(opened, timedelta(seconds=table.turn_seconds * prompt.length))
    table.phase_seconds = table.pace.running(opened, table.phase_closes).total_seconds()
    reminded = table.phase_seconds >= SHORTEST_REMINDED_PHASE
    table.remind_at = _before_the_close(table, REMINDER_SHARE) if reminded else None


def set_deadline(table: Table, prompt: Prompt) -> None:
    """There is none while a bot plays a missed turn, so that the mark is not passed twice."""
    running = table.playing and table.paused_at is None and not prompt.stand_ins
    table.deadline = _before_the_close(table, 1 - prompt.mark) if running else None


def move_the_close(table: Table, closes: datetime) -> None:
    """The marks and the reminder that are still to come keep their distance from it."""
    assert table.phase_closes is not None
    if table.deadline is not None:
        table.deadline = table.pace.shift(closes, -table.pace.running(table.deadline, table.phase_closes))
    table.phase_closes = closes
    if table.remind_at is not None:
        table.remind_at = _before_the_close(table, REMINDER_SHARE)


def remind_again(table: Table) -> None:
    """After more time is given, the idle get another reminder, unless its moment has passed already."""
    at = _before_the_close(table, REMINDER_SHARE)
    if at and table.phase_seconds >= SHORTEST_REMINDED_PHASE and at > (table.paused_at or timezone.now()):
        table.remind_at = at


def earliest_fair_close(table: Table) -> datetime:
    now = table.paused_at or timezone.now()
    return table.pace.shift(now, timedelta(seconds=table.phase_seconds * FAIR_SHARE))


def start_heartbeat(table: Table) -> None:
    """So that a server which stops before the worker's next beat still knows since when it was down."""
    if table.turn_seconds is not None:
        Heartbeat.objects.get_or_create(pk=1, defaults={"at": timezone.now()})


def give_back_time(table: Table, stopped: datetime) -> None:
    if table.phase_closes is not None:
        move_the_close(table, table.pace.resumed(table.phase_closes, stopped, timezone.now()))


def _before_the_close(table: Table, share: float) -> datetime | None:
    if table.phase_closes is None:
        return None
    return table.pace.shift(table.phase_closes, -timedelta(seconds=table.phase_seconds * share))
