"""Between a table's rows and the engine's referee. Writers here run inside `changing`."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.utils import timezone

from astrolabio.engine import THREAD, Dice, Entry, Game, Told, Viewer
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.engine.record import Played, Step, next_digest
from astrolabio.engine.referee import Referee
from astrolabio.tables import changes
from astrolabio.tables.catalogue import game_of, read_stored
from astrolabio.tables.deadlines import next_deadline
from astrolabio.tables.models import Message, Seat, Snapshot, StoredEvent, StoredStep, Table
from astrolabio.tables.models.audience import EVERYBODY, audience_of, reaching


@contextmanager
def changing(table_id: str) -> Iterator[Table]:
    """The table, locked, for one transaction. It is saved at the end, and its watchers look again."""
    with transaction.atomic():
        table = Table.objects.select_for_update().get(pk=table_id)
        yield table
        table.save()
        changes.announce(changes.table_topic(table_id))


def referee_of(table: Table) -> Referee:
    game = game_of(table)
    state = read_stored(game, "state", table.state, table.state_format)
    dice = Dice(table.seed, epoch=table.epoch, phase=table.phase_id, counts=table.dice_counts)
    return Referee(game, table.players, state, dice)


def history(table: Table, viewer: Viewer, last: int | None = None, after: int = 0) -> list[Told]:
    """A viewer's events, oldest first: the `last` so many, of those `after` an event's id."""
    game = game_of(table)
    rows = table.events.filter(reaching(viewer), pk__gt=after, step__lte=table.step_count).order_by("-pk")
    newest_first = rows.values_list("data", "data_format", "phase")[:last]
    return [Told(read_stored(game, "event", *row[:2]), row[2]) for row in newest_first][::-1]


def store_step(table: Table, referee: Referee, step: Step, entries: Sequence[Entry], key: str = "") -> None:
    table.step_count += 1
    table.digest = next_digest(table.digest, step, entries)
    StoredStep.objects.create(
        table=table,
        number=table.step_count,
        seat=step.seat if isinstance(step, Played) else None,
        key=key,
        data=msgspec.json.encode(step).decode(),
    )
    store_result(table, referee, entries)


def store_result(table: Table, referee: Referee, entries: Sequence[Entry]) -> None:
    """The events of a step or of the opening, the state after it, and what the table now waits for."""
    state = msgspec.json.encode(referee.state)
    table.state, table.state_format = state.decode(), referee.game.data_format
    table.dice_counts = referee.dice.counts
    _store_events(table, referee.game, entries)
    new_phase = referee.prompt.id != table.phase_id
    if new_phase:
        table.phase, table.phase_number = referee.prompt.phase, referee.prompt.number
        table.phase_started = timezone.now()
        Snapshot.objects.create(
            table=table,
            step=table.step_count,
            phase=table.phase_id,
            data_format=table.state_format,
            data=zlib.compress(state),
        )
    if referee.outcome is not None:
        table.status, table.ended = Table.Status.FINISHED, timezone.now()
        table.outcome = plain(referee.outcome)
        changes.announce(changes.LOBBY)
    table.deadline = next_deadline(table, referee.prompt)
    _note_who_acts(table, referee, new_phase)


def _store_events(table: Table, game: AnyGame, entries: Sequence[Entry]) -> None:
    phase = table.phase_id or "setup"
    rows = StoredEvent.objects.bulk_create(
        StoredEvent(
            table=table,
            step=table.step_count,
            phase=phase,
            audience=audience_of(entry.audience),
            data_format=game.data_format,
            data=msgspec.json.encode(entry.event).decode(),
        )
        for entry in entries
    )
    for entry, row in zip(entries, rows, strict=True):
        if entry.event.in_thread and entry.audience is None:
            table.post_count += 1
            Message.objects.create(
                table=table,
                channel=THREAD,
                number=table.post_count,
                audience=EVERYBODY,
                seat=entry.event.speaker,
                phase=table.phase_id,
                event=row,
            )


def _note_who_acts(table: Table, referee: Referee, new_phase: bool) -> None:
    prompt = referee.prompt
    seats = list(table.seats.all())
    flipped = [seat for seat in seats if seat.must_act != (seat.number in prompt.must)]
    for must_act in (True, False):
        if keys := [seat.pk for seat in flipped if seat.must_act != must_act]:
            Seat.objects.filter(pk__in=keys).update(must_act=must_act)
    people = [seat.person_id for seat in (seats if new_phase else flipped) if seat.person_id]
    changes.announce(*map(changes.person_topic, people))
    bots_react = type(referee.game).reaction is not Game.reaction
    asked = {*prompt.must, *(prompt.may if bots_react else ())}
    table.bots_due = bool(prompt.stand_ins) or any(seat.bot and seat.number in asked for seat in seats)
