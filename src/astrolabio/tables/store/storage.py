"""Between a table's rows and the engine's runner. Writers here run inside `changing`."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TypeVar

from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.utils import timezone

from astrolabio.engine import Dice, Entry, Game, Outcome, Refusal, SuppliedRoll, Told, Viewer
from astrolabio.engine.codec import plain, strictly_typed
from astrolabio.engine.formats.stored import UnreadableData, read_stored, to_store
from astrolabio.engine.records.record import Step
from astrolabio.engine.registry import installed_games
from astrolabio.engine.runner import Runner
from astrolabio.forum.text import first_words
from astrolabio.tables.clock.deadlines import set_deadline, start_phase_clock
from astrolabio.tables.club.results import record_results
from astrolabio.tables.models import About, Person, Seat, Snapshot, Table
from astrolabio.tables.notices.raising import (
    everybody_but,
    notify,
    notify_authority,
    publish_news,
    withdraw_stale,
)
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes, ledger, queries
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.happenings import Happening, RulesFailed
from astrolabio.tables.store.prepared import first, update
from astrolabio.tables.store.snapshots import keep_snapshot, state_in

_LONGEST_PHASE_ID = 70

T = TypeVar("T")

_COLUMNS = [field.attname for field in Table._meta.concrete_fields]

_sqlite_writer = threading.Lock()

logger = logging.getLogger(__name__)


class RulesError(Exception):
    """A game's own code raised something other than a refusal."""


@contextmanager
def changing(table_id: str, *, skip_locked: bool = False) -> Iterator[Table]:
    """The table, locked, for one transaction. What changed is saved at the end, and its watchers look again.

    With `skip_locked`, a table that another process holds does not exist.
    """
    try:
        with _writers_turn(), transaction.atomic():
            table = first(queries.locked_tables(table_id, skip_locked=skip_locked))
            if table is None:
                raise Table.DoesNotExist(table_id)
            before = {column: getattr(table, column) for column in _COLUMNS}
            yield table
            update(table, **{name: now for name in _COLUMNS if (now := getattr(table, name)) != before[name]})
            withdraw_stale(table)
            changes.announce(changes.table_topic(table_id), *([changes.BOTS] if table.bots_due else []))
    except (RulesError, UnreadableData) as error:
        logger.error("The rules failed at table %s, which is now paused", table_id, exc_info=error)
        set_aside(table_id)
        raise Refusal(Why.RULES_FAILED) from error


def _writers_turn() -> AbstractContextManager[object]:
    """SQLite has a writer sleep and retry, in no order. A lock lets the next one in at once."""
    return (
        _sqlite_writer if connection.vendor == "sqlite" and not connection.in_atomic_block else nullcontext()
    )


def by_the_rules(rule: Callable[[], T]) -> T:
    try:
        return rule()
    except (Refusal, DatabaseError):
        raise
    except Exception as error:
        raise RulesError from error


def runner_of(table: Table) -> Runner:
    game = game_of(table)
    state = read_stored(game, "state", table.state, table.state_format)
    dice = Dice(table.seed, epoch=table.epoch, phase=table.phase_id, counts=table.dice_counts)
    if table.brought_dice:
        dice.supply(strictly_typed(table.brought_dice, list[SuppliedRoll]))
    runner = Runner(game, table.players, state, dice)
    if table.finished and runner.outcome is None:
        runner.end(strictly_typed(table.outcome, Outcome).winners)
    return runner


def snapshot_of(table: Table, phase: str) -> Snapshot | None:
    return table.snapshots.filter(phase=first_words(phase, _LONGEST_PHASE_ID), undone=False).first()


def runner_at(table: Table, snapshot: Snapshot, epoch: int | None = None) -> Runner:
    game = game_of(table)
    state = read_stored(game, "state", state_in(snapshot), snapshot.data_format)
    return Runner(
        game, table.players, state, Dice(table.seed, epoch=snapshot.epoch if epoch is None else epoch)
    )


def history(
    table: Table, viewer: Viewer, last: int | None = None, *, after: int = 0, until: int | None = None
) -> list[Told]:
    """A viewer's events, oldest first: the `last` so many `after` an event's id and `until` a step."""
    game = game_of(table)
    until = table.step_count if until is None else until
    newest_first = queries.latest_events(table.pk, after, until, viewer=viewer, most=last)
    return [Told(read_stored(game, "event", *row[:2]), *row[2:]) for row in newest_first][::-1]


def take_step(
    table: Table,
    step: Step,
    rule: Callable[[Runner], Sequence[Entry]],
    *,
    key: str = "",
    happening: Happening | None = None,
) -> Runner:
    runner = by_the_rules(lambda: runner_of(table))
    entries = by_the_rules(lambda: rule(runner))
    ledger.add_step(table, step, entries, key=key, happening=happening)
    store_state(table, runner)
    return runner


def store_state(table: Table, runner: Runner) -> None:
    """The state after a step, and what the table now waits for."""
    table.state, table.state_format = to_store(runner.game, "state", runner.state), runner.game.data_format
    table.epoch, table.dice_counts = runner.dice.epoch, runner.dice.counts
    table.brought_dice = plain(runner.dice.supplied)
    new_phase = runner.prompt.id != table.phase_id
    if new_phase:
        for seat in queries.seats(table.pk):
            if seat.missed_in_a_row and seat.sent_in == table.prompt_id:
                update(seat, missed_in_a_row=0)
            if seat.wish in (Seat.Wish.EXTEND, Seat.Wish.SHORTEN):
                update(seat, wish="")
        table.phase, table.phase_number = runner.prompt.phase, runner.prompt.number
    if runner.outcome is not None:
        finish(table, runner.outcome)
        return
    if new_phase:
        _open_phase(table, runner)
    await_moves(table, runner, call_everybody=new_phase)


def await_moves(table: Table, runner: Runner, call_everybody: bool = False) -> None:
    """Tells whoever the game has just begun to wait for, or else everybody whom it waits for."""
    prompt = runner.prompt
    set_deadline(table, prompt)
    seats = queries.seats(table.pk)
    flipped = [seat for seat in seats if seat.must_act != (seat.number in prompt.must)]
    for seat in flipped:
        update(seat, must_act=not seat.must_act)
    touched = [seat for seat in (seats if call_everybody else flipped) if seat.person_id]
    changes.announce(*(changes.person_topic(seat.person_id) for seat in touched if seat.person_id))
    # Alone against bots with no clock, nobody needs calling back to the table.
    alone = not table.turn_seconds and sum(seat.person_id is not None for seat in seats) < 2
    if not alone and table.paused_at is None:
        called = [seat for seat in touched if seat.number in prompt.must and not seat.played_by_bot]
        notify(table, [seat.person_id for seat in called if seat.sent_in != table.prompt_id], About.TURN)
    bots_react = type(runner.game).reaction is not Game.reaction
    asked = {*prompt.must, *(prompt.may if bots_react else ())}
    bots_asked = any(seat.played_by_bot and seat.number in asked for seat in seats)
    if not table.bots_due and (bots_asked or prompt.stand_ins):
        table.bots_answered = timezone.now()
    table.bots_due = table.paused_at is None and (bots_asked or bool(prompt.stand_ins))


def finish(table: Table, outcome: Outcome) -> None:
    table.status, table.ended, table.outcome = Table.Status.FINISHED, timezone.now(), plain(outcome)
    table.phase_closes = table.deadline = table.remind_at = table.paused_at = None
    table.bots_due = False
    table.seats.update(must_act=False, wish="")
    table.reserves.all().delete()
    record_results(table)
    notify(table, [*table.seats.values_list("person", flat=True), table.master_id], About.RESULT)
    publish_news(table)
    changes.announce(changes.LOBBY)


def stop_clock(table: Table, by: Person | None = None) -> None:
    table.paused_at = table.paused_at or timezone.now()
    table.deadline, table.bots_due = None, False
    table.seats.exclude(wish=Seat.Wish.NEW_HOST).update(wish="")
    notify(table, everybody_but(table, by), About.PAUSED)


def _open_phase(table: Table, runner: Runner) -> None:
    start_phase_clock(table, runner.prompt)
    keep_snapshot(table, runner.game.round_of(runner.state))
    publish_news(table)


def set_aside(table_id: str) -> None:
    """Stops a table that cannot go on, and tells whoever runs it. Its game need not be installed."""
    with changing(table_id) as table:
        table.deadline, table.bots_due, table.bots_claimed = None, False, None
        if table.playing:
            stop_clock(table)
            if not table.rules_failed and table.game in [game.id for game in installed_games()]:
                with suppress(UnreadableData):
                    ledger.note(table, RulesFailed())
            table.rules_failed = True
        else:
            table.remind_at = None
        if not table.finished:
            notify_authority(table)
