"""Setting the times at which the worker must come back to a table."""

from datetime import datetime, timedelta

from django.utils import timezone

from astrolabio.engine import Prompt
from astrolabio.tables.models import Table

# The idle are reminded when this share of a phase is left, if the phase is long enough to look away from.
REMINDER_SHARE = 0.25
SHORTEST_REMINDED_PHASE = 600


def start_phase_clock(table: Table, prompt: Prompt) -> None:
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


def give_back_time(table: Table, stopped: datetime) -> None:
    if table.phase_closes is not None:
        move_the_close(table, table.pace.resumed(table.phase_closes, stopped, timezone.now()))


def _before_the_close(table: Table, share: float) -> datetime | None:
    if table.phase_closes is None:
        return None
    return table.pace.shift(table.phase_closes, -timedelta(seconds=table.phase_seconds * share))
