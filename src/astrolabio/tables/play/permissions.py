"""Who may do what at a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from astrolabio.engine import Refusal
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import queries
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.prepared import first
from astrolabio.tables.store.storage import changing


@contextmanager
def in_play(table_id: str) -> Iterator[Table]:
    with changing(table_id) as table:
        require_in_play(table)
        yield table


def require_in_play(table: Table) -> None:
    if not table.playing:
        raise Refusal(Why.NOT_STARTED if table.gathering else EngineWhy.GAME_OVER)


def own_seat(table: Table, person: Person | None) -> Seat:
    seat = None if person is None else first(queries.seats_of(table.pk, person.pk))
    if seat is None:
        raise Refusal(Why.NOT_SEATED)
    return seat


def seat_numbered(table: Table, number: int | None) -> Seat:
    seat = None if number is None else table.seats.filter(number=number).first()
    if seat is None:
        raise Refusal(EngineWhy.NO_SUCH_SEAT, seat=number, last=table.players - 1)
    return seat


def require_host(table: Table, person: Person | None) -> Authority:
    """A máster can do all that a host can."""
    if table.is_mastered_by(person):
        return Authority.MASTER
    if not table.is_hosted_by(person):
        raise Refusal(Why.HOST_ONLY)
    return Authority.HOST


def require_master(table: Table, person: Person | None) -> None:
    if not table.is_mastered_by(person):
        raise Refusal(Why.MASTER_ONLY)


def require_authority(table: Table, person: Person | None) -> Authority:
    """The máster or, where there is none, the host, unless the other players have overruled them."""
    if table.master_id is not None:
        require_master(table, person)
    by = require_host(table, person)
    if host_is_overruled(table):
        raise Refusal(Why.HOST_OVERRULED)
    return by


def host_could_dodge_defeat(table: Table) -> bool:
    """By calling off a game that counts. Its players can still agree to do so."""
    in_charge = table.master_id is None and not table.rules_failed
    return table.has_stakes and in_charge and _host_has_played(table)


def _host_has_played(table: Table) -> bool:
    return table.stints.filter(person=table.host_id, seat__isnull=False).exists()


def host_has_rivals(table: Table) -> bool:
    """Whether the host plays, or has played, against other people, and so may gain by stopping the clock."""
    others = {seat.person_id for seat in queries.seats(table.pk)} - {None, table.host_id}
    return bool(others) and _host_has_played(table)


def host_is_overruled(table: Table) -> bool:
    """Even such a host is needed to get the table out of a failure of its rules."""
    return table.host_overruled and not table.rules_failed and host_has_rivals(table)
