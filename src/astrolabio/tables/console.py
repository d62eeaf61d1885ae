"""The last word: what a máster can do to a running game, and a host where there is no máster."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from astrolabio.engine import Entry, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.inputs import read_correction
from astrolabio.engine.progress import called_off
from astrolabio.engine.record import Corrected, Ended, Rewound
from astrolabio.engine.runner import Runner
from astrolabio.forum.text import one_line
from astrolabio.tables import happenings, ledger
from astrolabio.tables.catalogue import game_of
from astrolabio.tables.clock import pass_mark
from astrolabio.tables.deadlines import give_back_time, move_the_close
from astrolabio.tables.happenings import Authority
from astrolabio.tables.models import Person, Table
from astrolabio.tables.models.people import NAME_LENGTH
from astrolabio.tables.refusals import Why
from astrolabio.tables.roles import in_play, require_authority, require_host, require_master, seat_numbered
from astrolabio.tables.storage import (
    await_moves,
    by_the_rules,
    finish,
    runner_at,
    runner_of,
    snapshot_of,
    stop_clock,
    store_state,
    take_step,
)

LONGEST_EXTENSION_DAYS = 30
_MOST_MARKS = 20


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


def end_game(table_id: str, person: Person | None, winners: Sequence[int] = ()) -> None:
    """Only a máster, who has no stake in it, can name winners."""
    with in_play(table_id) as table:
        by = require_authority(table, person)
        for seat in winners:
            require_master(table, person)
            seat_numbered(table, seat)
        call_off(table, by, winners)


def call_off(table: Table, by: Authority, winners: Sequence[int]) -> None:
    outcome = called_off(winners)
    ledger.add_step(table, Ended(outcome.winners), happening=happenings.CalledOff(by))
    finish(table, outcome)


def close_phase(table_id: str, master: Person | None, prompt: str) -> None:
    with in_play(table_id) as table:
        require_master(table, master)
        if prompt != table.prompt_id:
            raise Refusal(Why.STALE)
        ledger.note(table, happenings.PhaseClosed())
        for _ in range(_MOST_MARKS):
            if pass_mark(table).prompt.stand_ins or not table.playing or table.prompt_id != prompt:
                break


def preview(table_id: str, master: Person | None) -> tuple[Runner, list[Entry]]:
    """The phase closed on a copy, with the real dice. The table is told, since the máster has seen them."""
    with in_play(table_id) as table:
        require_master(table, master)
        ledger.note(table, happenings.Previewed())
    copy, entries = runner_of(table), []
    for _ in range(_MOST_MARKS):
        try:
            entries += copy.expire()
        except Exception as error:
            raise Refusal(Why.PREVIEW_FAILED) from error
        if copy.prompt.stand_ins or copy.outcome or copy.prompt.id != table.phase_id:
            break
    return copy, entries


def correct(table_id: str, person: Person | None, correction: Any) -> None:
    """A host is held to the few corrections that the rules leave to hosts, which are public at once."""
    with in_play(table_id) as table:
        require_host(table, person)
        game = game_of(table)
        correction = read_correction(game, correction)
        public = correction in by_the_rules(lambda: game.host_corrections(runner_of(table).state))
        if not public:
            require_master(table, person)
        kind = happenings.HostCorrected if public else happenings.CorrectionMade
        step = Corrected(correction)
        take_step(table, step, lambda runner: runner.correct(correction), happening=kind(plain(correction)))


def rewind(table_id: str, person: Person | None, phase: str, keep_dice: bool) -> None:
    """Back to the opening of a phase. No message is deleted. A host can only get out of a failure with it."""
    with in_play(table_id) as table:
        by = require_authority(table, person)
        if not table.rules_failed:
            require_master(table, person)
        snapshot = snapshot_of(table, phase)
        if snapshot is None:
            raise Refusal(Why.NO_SUCH_PHASE)
        happening = happenings.WoundBack(by, snapshot.phase, keep_dice)
        ledger.add_step(table, Rewound(snapshot.step, keep_dice), happening=happening)
        runner = runner_at(table, snapshot, None if keep_dice else table.step_count)
        table.events.filter(step__gt=snapshot.step).update(undone=True)
        table.snapshots.filter(step__gte=snapshot.step).update(undone=True)
        table.rewinds += 1
        table.phase, table.rules_failed = "", False
        store_state(table, runner)


def rename_seat(table_id: str, master: Person | None, number: int | None, name: str) -> None:
    """At a practice table, so that seats can bear the names of the people who play by forum."""
    with in_play(table_id) as table:
        require_master(table, master)
        seat, name = seat_numbered(table, number), one_line(name)
        if not seat.label:
            raise Refusal(Why.SEAT_TAKEN)
        if not 1 <= len(name) <= NAME_LENGTH:
            raise Refusal(Why.BAD_NAME, most=NAME_LENGTH)
        seat.label = name
        seat.save()
