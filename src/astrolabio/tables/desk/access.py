"""Only its máster works at a desk."""

from collections.abc import Iterator
from contextlib import contextmanager

from astrolabio.engine import Refusal
from astrolabio.tables.models import Desk, Person, Table
from astrolabio.tables.play.permissions import require_in_play, require_master
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.storage import changing


def desk_of(table: Table, master: Person | None) -> Desk:
    require_master(table, master)
    desk = Desk.objects.filter(table=table).first()
    if desk is None:
        raise Refusal(Why.NOT_OFFERED)
    desk.table = table
    return desk


@contextmanager
def at_the_desk(table_id: str, master: Person | None, *, in_play: bool = True) -> Iterator[Desk]:
    """Its table is locked, as in `changing`."""
    with changing(table_id) as table:
        desk = desk_of(table, master)
        if in_play:
            require_in_play(table)
        yield desk
