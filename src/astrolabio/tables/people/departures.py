"""Somebody leaves the site, and their tables go on without them."""

from contextlib import suppress
from functools import reduce
from operator import or_

from django.db import transaction
from django.db.models import Q, QuerySet

from astrolabio.engine import Refusal
from astrolabio.engine.formats.stored import UnreadableData
from astrolabio.engine.registry import HEURISTIC
from astrolabio.tables.club.seasons.organising import leave_seasons
from astrolabio.tables.lobby import gathering
from astrolabio.tables.models import Person, Table
from astrolabio.tables.play import offices
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import changes
from astrolabio.tables.store.storage import changing


@transaction.atomic
def set_banned(person: Person, banned: bool) -> None:
    """Their sessions and tokens stop working. Their practice tables hold nobody up, and are left alone."""
    person.is_active = not banned
    person.save(update_fields=["is_active"])
    if banned:
        leave_seasons(person)
        for table_id in list(person.held_seats.values_list("table", flat=True)):
            gathering.decline(table_id, person)
        for table_id in tables_of(person).filter(ended=None, practice=False).values_list("pk", flat=True):
            # A table whose game no longer runs cannot give a seat to a bot, and must not stop a ban.
            with suppress(Refusal, UnreadableData):
                leave_table(table_id, person)
        person.addresses.all().delete()
        person.notices.all().delete()
        changes.announce(changes.person_topic(person.pk))


def tables_of(person: Person) -> QuerySet[Table]:
    """Every table at which they have a place of any kind, or had one during play."""
    places = (Q(pk__in=rows.values("table")) for rows in (person.seats, person.stints, person.reserves))
    return Table.objects.filter(reduce(or_, places, Q(host=person) | Q(master=person)))


def leave_table(table_id: str, person: Person) -> None:
    """Gives up every place that they have at a table that has not finished."""
    with changing(table_id) as table:
        visit = Visit(table, person)
        table.reserves.filter(person=person).delete()
        if visit.seat is not None and not visit.is_out:
            give_seat(table, visit.seat, bot=HEURISTIC if table.playing else "", by=person)
        if table.is_mastered_by(person):
            offices.remove_master(table)
        if table.is_hosted_by(person):
            offices.make_host(table, _next_host(visit))
        if table.gathering and table.host_id is None:
            gathering.close(table, person)
        else:
            gathering.fill_and_start(table)


def _next_host(visit: Visit) -> int | None:
    """The máster; or else a player, one still in play if there is any; or else a reserve."""
    others = [seat for seat in visit.seats if seat.person and seat.person != visit.person]
    players = [seat.person_id for seat in sorted(others, key=lambda seat: seat.number in visit.out)]
    candidates = [visit.table.master_id, *players, *visit.table.reserves.values_list("person", flat=True)]
    active = set(Person.objects.filter(pk__in=candidates, is_active=True).values_list("pk", flat=True))
    return next((person for person in candidates if person in active), None)
