"""Pausing a table, resuming it, and giving a phase more time."""

from datetime import timedelta

from astrolabio.engine import Refusal
from astrolabio.tables.clock.deadlines import give_back_time, move_the_close
from astrolabio.tables.models import Person, Table
from astrolabio.tables.play.permissions import in_play, require_authority
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import happenings, ledger
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.storage import (
    await_moves,
    by_the_rules,
    runner_of,
    stop_clock,
)

LONGEST_EXTENSION_DAYS = 30


def set_paused(table_id: str, person: Person | None, paused: bool) -> None:
    with in_play(table_id) as table:
        (pause if paused else resume)(table, require_authority(table, person))


def pause(table: Table, by: Authority) -> None:
    if table.paused_at is None:
        stop_clock(table)
        ledger.note(table, happenings.Paused(by))


def resume(table: Table, by: Authority) -> None:
    if table.paused_at is not None:
        give_back_time(table, table.paused_at)
        table.paused_at, table.rules_failed = None, False
        table.seats.update(wish="")
        ledger.note(table, happenings.Resumed(by))
        await_moves(table, by_the_rules(lambda: runner_of(table)))


def extend_phase(table_id: str, person: Person | None, seconds: int) -> None:
    with in_play(table_id) as table:
        extend(table, require_authority(table, person), timedelta(seconds=seconds))


def extend(table: Table, by: Authority, extra: timedelta) -> None:
    if table.phase_closes is None:
        raise Refusal(Why.NO_CLOCK)
    if not timedelta() < extra <= timedelta(days=LONGEST_EXTENSION_DAYS):
        raise Refusal(Why.BAD_EXTENSION, days=LONGEST_EXTENSION_DAYS)
    move_the_close(table, table.pace.on_the_hour(table.pace.shift(table.phase_closes, extra)))
    table.seats.filter(wish="extend").update(wish="")
    ledger.note(table, happenings.Extended(by))
