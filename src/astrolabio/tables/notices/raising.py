"""Raising and withdrawing notices, in the transaction of whatever they are about."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from astrolabio.tables.models import About, Address, Notice, Outgoing, Person, Table
from astrolabio.tables.notices.standing import stale_notices
from astrolabio.tables.store import changes, queries
from astrolabio.tables.store.games import title_of
from astrolabio.tables.store.prepared import delete, insert, prepared, update

# How long a notice waits for company, and the least time between two sendings to one address.
GATHERING_TIME = {Address.Kind.PUSH: 5, Address.Kind.CHAT: 20, Address.Kind.MAIL: 60}
QUIET_TIME = {Address.Kind.PUSH: 30, Address.Kind.CHAT: 120, Address.Kind.MAIL: 600}
# One switch mutes all the notices about a table's clock.
_MUTED_WITH = {About.RESUMED: About.PAUSED, About.NEW_DEADLINE: About.PAUSED}


def notify(table: Table, people: Iterable[int | None], about: About) -> None:
    """A notice goes out whether or not a tab is open: an open tab is not a person looking."""
    ids = sorted({person for person in people if person is not None})
    if not ids:
        return
    notices = [Notice(person_id=person, table=table, about=about) for person in ids]
    insert(*notices, replacing=("person", "table", "about"))
    _send_out(ids, about, table)


def notify_of_closing(table: Table, people: Iterable[int]) -> None:
    """The table is about to be deleted, so these notices carry its title instead."""
    notify_without_table(people, About.CLOSED, title_of(table))


def notify_without_table(people: Iterable[int | None], about: About, title: str = "") -> None:
    ids = sorted({person for person in people if person is not None})
    Notice.objects.filter(person__in=ids, table=None, about=about, title=title).delete()
    insert(*(Notice(person_id=person, title=title, about=about) for person in ids))
    _send_out(ids, about, None, title)


def everybody_but(table: Table, actor: Person | None) -> list[int]:
    """The ids of its players, its host and its máster, but for whoever did what the notice is about."""
    people = {table.host_id, table.master_id, *(seat.person_id for seat in queries.seats(table.pk))}
    return [person for person in people if person is not None and (actor is None or person != actor.pk)]


def withdraw_stale(table: Table) -> None:
    """Runs after every change to a table, so no caller has to think of what its change has made untrue."""
    withdraw(stale_notices(table.pk, table.prompt_id))


def withdraw(notices: Iterable[Notice]) -> None:
    """They leave the bell, and a letter that has not gone out yet will no longer mention them."""
    for notice in notices:
        delete(notice)
        changes.announce(changes.person_topic(notice.person_id))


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


def _send_out(people: list[int], about: About, table: Table | None, title: str = "") -> None:
    switch = _MUTED_WITH.get(about, about)
    addresses = [address for person in people for address in _own_addresses(person)]
    _queue([one for one in addresses if one.person and switch not in one.person.muted], table, about, title)
    changes.announce(*map(changes.person_topic, people))


def _queue(addresses: Iterable[Address], table: Table | None, about: About, title: str = "") -> None:
    rows = [Outgoing(address=one, table=table, title=title, about=about, due=_due(one)) for one in addresses]
    if rows:
        Outgoing.objects.bulk_create(rows, ignore_conflicts=True)
        changes.announce(changes.OUTBOX)


def _due(address: Address) -> datetime:
    kind = Address.Kind(address.kind)
    soonest = timezone.now() + timedelta(seconds=GATHERING_TIME[kind])
    if address.last_notified is None:
        return soonest
    return max(soonest, address.last_notified + timedelta(seconds=QUIET_TIME[kind]))
