"""Every change of who hosts a table, or of who is its máster."""

from django.utils import timezone

from astrolabio.tables.models import About, Person, Table
from astrolabio.tables.notices.raising import everybody_but, notify
from astrolabio.tables.store import happenings, ledger


def make_host(table: Table, person_id: int | None) -> None:
    former, table.host_id = table.host_id, person_id
    table.host_seen, table.host_overruled, table.paused_by_host = timezone.now(), False, False
    table.host_extra_seconds = 0
    if person_id is not None:
        ledger.note(table, happenings.HostChanged(person_id))
        notify(table, [person_id], About.HOSTING)
        notify(table, [former], About.NOT_HOSTING)


def make_master(table: Table, person: Person) -> None:
    """During play, when the last one hands over."""
    table.master = person
    table.stints.filter(seat=None).update(left=True)
    table.stints.create(person=person)
    ledger.note(table, happenings.HandedOver(person.pk))
    notify(table, [person.pk], About.MASTERING)


def remove_master(table: Table) -> None:
    """The table goes on without one, and its host gets the powers that a host then has."""
    leaver, table.master, table.master_left = table.master, None, True
    table.stints.filter(seat=None).update(left=True)
    ledger.note(table, happenings.MasterLeft())
    notify(table, everybody_but(table, leaver), About.MASTER_LEFT)
