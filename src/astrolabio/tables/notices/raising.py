"""Raising notices, in the transaction of whatever they are about."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from astrolabio.tables import changes
from astrolabio.tables.models import About, Address, Notice, Outgoing, Person, Table

# How long a notice waits for company, and the least time between two sendings to one address.
GATHERING_TIME = {Address.Kind.PUSH: 5, Address.Kind.CHAT: 20, Address.Kind.MAIL: 60}
QUIET_TIME = {Address.Kind.PUSH: 30, Address.Kind.CHAT: 120, Address.Kind.MAIL: 600}


def notify(table: Table, people: Iterable[int | None], about: About) -> None:
    """A notice goes out whether or not a tab is open: an open tab is not a person looking."""
    ids = sorted({person for person in people if person is not None})
    if not ids:
        return
    Notice.objects.bulk_create(
        [Notice(person_id=person, table=table, about=about) for person in ids],
        update_conflicts=True,
        unique_fields=["person", "table", "about"],
        update_fields=["at", "seen"],
    )
    addresses = Address.objects.filter(person__in=ids, confirmed=True, enabled=True).select_related("person")
    _queue(
        [address for address in addresses if address.person and about not in address.person.muted],
        table,
        about,
    )
    changes.announce(*map(changes.person_topic, ids))


def notify_authority(table: Table) -> None:
    notify(table, [table.master_id or table.host_id], About.NEEDS_YOU)


def publish_news(table: Table) -> None:
    _queue(table.addresses.filter(enabled=True), table, About.NEWS)


def send_soon(address: Address, about: About) -> None:
    """For what somebody has just asked for and is waiting to get."""
    Outgoing.objects.get_or_create(address=address, about=about, attempts=0, defaults={"due": timezone.now()})


def mark_seen(person: Person, table: Table | None = None) -> None:
    unseen = person.notices.filter(seen=False)
    unseen = unseen if table is None else unseen.filter(table=table)
    # Reading first spares most page views a write.
    if unseen.exists():
        unseen.update(seen=True)


def _queue(addresses: Iterable[Address], table: Table, about: About) -> None:
    rows = [Outgoing(address=address, table=table, about=about, due=_due(address)) for address in addresses]
    Outgoing.objects.bulk_create(rows, ignore_conflicts=True)


def _due(address: Address) -> datetime:
    kind = Address.Kind(address.kind)
    soonest = timezone.now() + timedelta(seconds=GATHERING_TIME[kind])
    if address.last_sent is None:
        return soonest
    return max(soonest, address.last_sent + timedelta(seconds=QUIET_TIME[kind]))
