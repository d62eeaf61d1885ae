"""Keeping the state as each phase opened, in space that grows only in step with the phases.

A state that keeps its own history grows with every phase, so whole copies of it would add up to the square of
that. A large state is therefore kept as its edits since the last snapshot. A whole copy is made again once
those edits add up to more than one, which keeps reading quick.
"""

import zlib
from collections.abc import Iterator
from typing import Any

import msgspec
from django.db.models import Subquery

from astrolabio.tables.models import Snapshot, Table
from astrolabio.tables.store.prepared import insert

# A state that compresses to less than this is always kept whole.
SMALL_BYTES = 4_000

# The keys and indexes that lead to a value, and its new value.
_Edit = tuple[list[str | int], Any]


def keep_snapshot(table: Table, round_number: int) -> None:
    whole = zlib.compress(table.state.encode())
    edits = _edits_since_the_last(table, len(whole)) if len(whole) > SMALL_BYTES else None
    snapshot = Snapshot(
        table=table,
        step=table.step_count,
        phase=table.phase_id,
        epoch=table.epoch,
        round=round_number,
        data_format=table.state_format,
        data=edits or whole,
        whole=edits is None,
    )
    insert(snapshot)


def state_in(snapshot: Snapshot) -> bytes:
    """As JSON, exactly as it was stored."""
    if snapshot.whole:
        return zlib.decompress(snapshot.data)
    return msgspec.json.encode(_rebuilt(_chain(snapshot.table_id, pk__lte=snapshot.pk)))


def _edits_since_the_last(table: Table, whole_bytes: int) -> bytes | None:
    """None where a whole copy is due."""
    chain = _chain(table.pk)
    if not chain or chain[-1].data_format != table.state_format:
        return None
    state = _rebuilt(chain)
    edits = list(_edits(state, msgspec.json.decode(table.state), []))
    data = zlib.compress(msgspec.json.encode(edits))
    if len(data) + sum(len(link.data) for link in chain[1:]) > whole_bytes:
        return None
    # Some JSON does not survive being read and written again without its types: a very long number, say.
    return data if msgspec.json.encode(_edited(state, edits)) == table.state.encode() else None


def _chain(table_id: str, **until: int) -> list[Snapshot]:
    """The last whole snapshot and those after it, rewound ones included."""
    snapshots = Snapshot.objects.filter(table=table_id, **until).order_by("pk")
    last_whole = snapshots.filter(whole=True).reverse().values("pk")[:1]
    return list(snapshots.filter(pk__gte=Subquery(last_whole)))


def _rebuilt(chain: list[Snapshot]) -> Any:
    state, *later = (msgspec.json.decode(zlib.decompress(link.data)) for link in chain)
    for edits in later:
        state = _edited(state, edits)
    return state


def _edits(old: Any, new: Any, path: list[str | int]) -> Iterator[_Edit]:
    # As text, because Python takes 1, 1.0 and true for the same, and ignores the order of keys.
    if msgspec.json.encode(old) == msgspec.json.encode(new):
        return
    places: Any
    if isinstance(old, dict) and isinstance(new, dict) and list(new)[: len(old)] == list(old):
        places = new
    elif isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        places = range(len(new))
    else:
        yield path, new
        return
    for number, place in enumerate(places):
        if number < len(old):
            yield from _edits(old[place], new[place], [*path, place])
        else:
            yield [*path, place], new[place]


def _edited(state: Any, edits: list[_Edit]) -> Any:
    holder = [state]
    for path, value in edits:
        parent: Any = holder
        *way, last = [0, *path]
        for place in way:
            parent = parent[place]
        if isinstance(parent, list) and last == len(parent):
            parent.append(value)
        else:
            parent[last] = value
    return holder[0]
