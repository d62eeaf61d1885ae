"""Appending to a table's record, events and thread. Nothing here is ever rewritten."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from astrolabio.engine import THREAD, Entry
from astrolabio.engine.codec import plain, tag_of
from astrolabio.engine.formats.stored import to_store
from astrolabio.engine.records.digest import next_digest
from astrolabio.engine.records.record import Corrected, Noted, Played, Step
from astrolabio.tables.models import Message, StoredEvent, StoredStep, Table
from astrolabio.tables.models.audience import EVERYBODY, audience_of
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.happenings import CorrectionMade, Happening, HostCorrected, MoveEntered
from astrolabio.tables.store.prepared import insert


def add_step(
    table: Table,
    step: Step,
    entries: Sequence[Entry] = (),
    *,
    key: str = "",
    happening: Happening | None = None,
) -> None:
    game = game_of(table)
    table.step_count += 1
    if game.data_format != table.opening_format:
        if isinstance(step, Played | Corrected):
            step = replace(step, data_format=game.data_format)
        if isinstance(happening, MoveEntered | CorrectionMade | HostCorrected):
            happening = replace(happening, data_format=game.data_format)
    stored = StoredStep(
        table=table,
        number=table.step_count,
        seat=step.seat if isinstance(step, Played) else None,
        key=key,
        phase=table.phase_id,
        data=_json(step),
        happening="" if happening is None else _json(happening),
    )
    insert(stored)
    if happening is not None:
        announce(table, happening)
    add_events(table, entries)
    table.digest = next_digest(game, table.opening_format, table.digest, step, entries)


def note(table: Table, happening: Happening) -> None:
    """Announces it in the thread and, while the game runs, makes it a step of the record."""
    if table.playing:
        add_step(table, Noted(plain(happening)), happening=happening)
    else:
        announce(table, happening)


def add_events(table: Table, entries: Sequence[Entry]) -> None:
    rows = [
        StoredEvent(
            table=table,
            step=table.step_count,
            phase=table.phase_id or "setup",
            audience=audience_of(entry.audience),
            data_format=game_of(table).data_format,
            data=to_store(game_of(table), "event", entry.event),
        )
        for entry in entries
    ]
    insert(*rows)
    for entry, row in zip(entries, rows, strict=True):
        if entry.event.in_thread and entry.audience is None:
            _add_to_thread(table, event=row, seat=entry.event.speaker)


def announce(table: Table, happening: Happening) -> None:
    if not happening.discreet:
        _add_to_thread(table, happening=_json(happening))
    elif not was_announced(table, happening):
        _add_to_thread(table, happening=_json(happening), key=_key(table, happening))


def was_announced(table: Table, happening: Happening) -> bool:
    """Whether a discreet happening of this kind has been, in this phase."""
    return table.messages.filter(key=_key(table, happening)).exclude(happening="").exists()


def _key(table: Table, happening: Happening) -> str:
    return f"{tag_of(happening)} {table.prompt_id}"


def _add_to_thread(table: Table, **content: object) -> None:
    table.post_count += 1
    place = {"channel": THREAD, "number": table.post_count, "phase": table.phase_id}
    insert(Message(table=table, audience=EVERYBODY, **place, **content))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
