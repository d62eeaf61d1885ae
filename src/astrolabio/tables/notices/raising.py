"""Raising notices, in the transaction of whatever they are about."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from astrolabio.tables.models import About, Address, Notice, Outgoing, Person, Table
from astrolabio.tables.store import changes, queries
from astrolabio.tables.store.prepared import insert, prepared, update

# How long a notice waits for company, and the least time between two sendings to one address.
GATHERING_TIME = {Address.Kind.PUSH: 5, Address.Kind.CHAT: 20, Address.Kind.MAIL: 60}
QUIET_TIME = {Address.Kind.PUSH: 30, Address.Kind.CHAT: 120, Address.Kind.MAIL: 600}


def notify(table: Table, people: Iterable[int | None], about: About) -> None:
    """A notice goes out whether or not a tab is open: an open tab is not a person looking."""
    ids = sorted({person for person in people if person is not None})
    if not ids:
        return
    notices = [Notice(person_id=person, table=table, about=about) for person in ids]
    insert(*notices, replacing=("person", "table", "about"))
    addresses = [address for person in ids for address in _own_addresses(person)]
    _queue(
        [address for address in addresses if address.person and about not in address.person.muted],
        table,
        about,
    )
    changes.announce(*map(changes.person_topic, ids))


def notify_authority(table: Table) -> None:
    notify(table, [table.master_id or table.host_id], About.NEEDS_YOU)


def publish_news(table: Table) -> None:
    _queue(_news_addresses(table.pk), table, About.NEWS)


def send_soon(address: Address, about: About) -> None:
    """For what somebody has just asked for and is waiting to get."""
    Outgoing.objects.get_or_create(address=address, about=about, attempts=0, defaults={"due": timezone.now()})


def mark_seen(person: Person, table: Table | None = None) -> None:
    for notice in queries.unseen_notices(person.pk):
        if table is None or notice.table_id == table.pk:
            update(notice, seen=True)


@prepared
def _own_addresses(person: int) -> QuerySet[Address]:
    return Address.objects.filter(person=person, confirmed=True, enabled=True).select_related("person")


@prepared
def _news_addresses(table: str) -> QuerySet[Address]:
    return Address.objects.filter(table=table, enabled=True)


def _queue(addresses: Iterable[Address], table: Table, about: About) -> None:
    rows = [Outgoing(address=address, table=table, about=about, due=_due(address)) for address in addresses]
    Outgoing.objects.bulk_create(rows, ignore_conflicts=True)


def _due(address: Address) -> datetime:
    kind = Address.Kind(address.kind)
    soonest = timezone.now() + timedelta(seconds=GATHERING_TIME[kind])
    if address.last_sent is None:
        return soonest
    return max(soonest, address.last_sent + timedelta(seconds=QUIET_TIME[kind]))
