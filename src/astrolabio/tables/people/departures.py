"""Somebody leaves the site: banned, or of their own accord and with their data."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from astrolabio.tables.lobby import gathering
from astrolabio.tables.models import Note, Person, Table
from astrolabio.tables.play import attendance
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import changes
from astrolabio.tables.store.storage import changing


@transaction.atomic
def set_banned(person: Person, banned: bool) -> None:
    """Their sessions and tokens stop working, and their tables go on without them."""
    person.is_active = not banned
    person.save(update_fields=["is_active"])
    if banned:
        _leave_tables(person)
        person.addresses.all().delete()
        changes.announce(changes.person_topic(person.pk))


@transaction.atomic
def delete_account(person: Person) -> None:
    """Moves and posts stay, under no name, since other people's games are made of them."""
    Note.objects.filter(seat__person=person).delete()
    set_banned(person, True)
    person.tokens.all().delete()
    person.notices.all().delete()
    person.name, person.login, person.muted, person.is_admin = f"#{person.pk}", None, [], False
    person.last_login = None
    person.set_unusable_password()
    person.save()


def personal_data(person: Person) -> dict[str, Any]:
    """Private messages wait for their game's end, as some rules forbid copies of them until then."""
    messages = person.messages.filter(Q(number__isnull=False) | Q(table__ended__isnull=False)).order_by("pk")
    return {
        "name": person.name,
        "joined": person.joined,
        "addresses": list(person.addresses.values("kind", "label", "language", "enabled")),
        "tokens": list(person.tokens.values("label", "created")),
        "games": [
            {
                "table": stint.table_id,
                "game": stint.table.game,
                "seat": stint.seat,
                "result": stint.result,
                "missed_deadlines": stint.missed_deadlines,
            }
            for stint in person.stints.select_related("table").order_by("pk")
        ],
        "messages": list(messages.values("table", "channel", "at", "text")),
        "notes": list(Note.objects.filter(seat__person=person).values("seat__table", "key", "text")),
    }


def _leave_tables(person: Person) -> None:
    person.reserves.all().delete()
    involved = Q(host=person) | Q(master=person) | Q(pk__in=person.seats.values("table"))
    for table in list(Table.objects.filter(involved, ended=None)):
        if table.gathering and table.is_hosted_by(person):
            gathering.cancel(table.pk, person)
        elif table.gathering:
            gathering.stand_up(table.pk, person)
        else:
            _leave_running_table(table.pk, person)


def _leave_running_table(table_id: str, person: Person) -> None:
    with changing(table_id) as table:
        visit = Visit(table, person)
        if visit.seat is not None and not visit.is_out:
            attendance.hand_seat(table, visit.seat, None)
        if table.is_mastered_by(person):
            table.master = None
        if table.is_hosted_by(person):
            others = [seat.person for seat in visit.seats if seat.person and seat.person != person]
            table.host = table.master or next(iter(others), None)
