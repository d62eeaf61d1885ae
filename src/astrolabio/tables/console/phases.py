"""Closing a phase early, previewing its close, and rewinding to an earlier one."""

from functools import partial

from django.db.models import F
from django.db.models.functions import Greatest

from astrolabio.engine import Entry, Refusal
from astrolabio.engine.records.record import Replaced, Resigned, Rewound, Step
from astrolabio.engine.runner import Runner
from astrolabio.tables.clock.timekeeping import pass_mark
from astrolabio.tables.desk.rewinding import after_rewind
from astrolabio.tables.models import Person, Table
from astrolabio.tables.play.permissions import in_play, require_authority, require_master
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import happenings, ledger
from astrolabio.tables.store.records import steps_since
from astrolabio.tables.store.storage import (
    runner_at,
    runner_of,
    snapshot_of,
    store_state,
    take_step,
)

_MOST_MARKS = 20


def close_phase(table_id: str, master: Person | None, prompt: str) -> None:
    with in_play(table_id) as table:
        require_master(table, master)
        if prompt != table.prompt_id:
            raise Refusal(Why.STALE)
        ledger.note(table, happenings.PhaseClosed())
        for _ in range(_MOST_MARKS):
            if pass_mark(table).prompt.stand_ins or not table.playing or table.prompt_id != prompt:
                break


def pass_next_mark(table_id: str, master: Person | None, prompt: str, mark: str) -> None:
    """One that does not close the phase. The request names it, so that a second tap passes no other."""
    with in_play(table_id) as table:
        require_master(table, master)
        due = runner_of(table).prompt
        if prompt != table.prompt_id or mark != str(due.mark) or due.mark >= 1:
            raise Refusal(Why.STALE)
        ledger.note(table, happenings.MarkPassed())
        pass_mark(table)


def preview(table_id: str, master: Person | None) -> tuple[Runner, list[Entry]]:
    """The phase closed on a copy, with the real dice. The table is told, since the máster has seen them."""
    with in_play(table_id) as table:
        require_master(table, master)
        ledger.note(table, happenings.Previewed())
    return closed_on_a_copy(table)


def was_previewed(table: Table) -> bool:
    """Whether the players have been told of a preview of this phase."""
    return ledger.was_announced(table, happenings.Previewed())


def closed_on_a_copy(table: Table) -> tuple[Runner, list[Entry]]:
    copy, entries = runner_of(table), []
    for _ in range(_MOST_MARKS):
        try:
            entries += copy.expire()
        except Exception as error:
            raise Refusal(Why.PREVIEW_FAILED) from error
        if copy.prompt.stand_ins or copy.outcome or copy.prompt.id != table.phase_id:
            break
    return copy, entries


def rewind(table_id: str, person: Person | None, phase: str, keep_dice: bool) -> None:
    """Back to the opening of a phase. No message is deleted. A host can only get out of a failure with it."""
    with in_play(table_id) as table:
        by = require_authority(table, person)
        if not table.rules_failed:
            require_master(table, person)
        snapshot = snapshot_of(table, phase)
        if snapshot is None:
            raise Refusal(Why.NO_SUCH_PHASE)
        undone = steps_since(table, snapshot.step)
        happening = happenings.WoundBack(by, snapshot.phase, keep_dice)
        ledger.add_step(table, Rewound(snapshot.step, keep_dice), happening=happening)
        runner = runner_at(table, snapshot, None if keep_dice else table.step_count)
        table.events.filter(step__gt=snapshot.step).update(undone=True)
        table.snapshots.filter(step__gte=snapshot.step).update(undone=True)
        table.rewinds += 1
        table.phase, table.rules_failed = "", False
        _forgive(table, snapshot.step, undone)
        store_state(table, runner)
        # Seats stay with their new players, who must not get back what the rules held against the old ones.
        for step in dict.fromkeys(step for step in undone if isinstance(step, Replaced)):
            take_step(table, step, partial(Runner.take, step=step))
        after_rewind(table, snapshot.step)


def _forgive(table: Table, since: int, undone: list[Step]) -> None:
    """The resignations and the missed deadlines that a rewind undoes no longer count against anybody."""
    resigned = [step.seat for step in undone if isinstance(step, Resigned)]
    table.stints.filter(seat__in=resigned).update(resigned=False)
    for stint in table.stints.filter(missed_deadlines__gt=0):
        standing = [step for step in stint.missed_at if step <= since]
        forgiven = len(stint.missed_at) - len(standing)
        stint.missed_at, stint.missed_deadlines = standing, stint.missed_deadlines - forgiven
        stint.save()
        table.seats.filter(person=stint.person_id).update(
            missed_in_a_row=Greatest(F("missed_in_a_row") - forgiven, 0)
        )
