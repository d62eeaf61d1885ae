"""A guest logs in, and their account takes over what they did as a guest."""

from django.db import transaction
from django.db.models import Q, QuerySet

from astrolabio.tables.club import belongings
from astrolabio.tables.models import Notice, Person, Table
from astrolabio.tables.people.departures import leave_table
from astrolabio.tables.play.names import settle_names
from astrolabio.tables.store import changes


def places_at_risk(account: Person, guest: Person) -> list[Table]:
    """The unfinished tables at which the guest has a place that this account could not take."""
    held = Q(pk__in=guest.seats.values("table")) | Q(master=guest)
    closed = Q(pk__in=_known_at(account).values("pk")) | Q(pk__in=account.bars.values("table"))
    return list(Table.objects.filter(held & closed, ended=None))


@transaction.atomic
def adopt_games(account: Person, guest: Person) -> None:
    """Nobody may know two seats' secrets, so the `places_at_risk` are given up."""
    guest.hosted.update(host=account)
    for table in places_at_risk(account, guest):
        leave_table(table.pk, guest)
    known = list(_known_at(account).values_list("pk", flat=True))
    barred = list(account.bars.values_list("table", flat=True))
    gained = list(_known_at(guest).exclude(pk__in=known).values_list("pk", flat=True))

    for rows in (guest.seats, guest.stints, guest.forum_players):
        rows.filter(table__in=gained).update(person=account)
    guest.replacements.filter(table__in=gained).update(former=account)
    guest.mastered.filter(pk__in=gained).update(master=account)
    guest.messages.exclude(table__in=known).update(author=account)

    guest.bars.exclude(table__in=[*known, *barred]).exclude(table__host=account).update(person=account)
    account.reserves.filter(Q(table__in=gained) | Q(table__in=account.bars.values("table"))).delete()
    waiting = list(account.reserves.values_list("table", flat=True))
    guest.reserves.exclude(table__in=[*known, *barred, *waiting]).update(person=account)
    guest.reserves.all().delete()

    for notice in guest.notices.exclude(table__in=known):
        Notice.objects.filter(person=account, table__in=[notice.table_id], about=notice.about).delete()
        guest.notices.filter(pk=notice.pk).update(person=account)
    belongings.claim(account, guest, gained)
    guest.addresses.update(person=account)
    guest.tokens.all().delete()
    Person.objects.filter(pk=guest.pk).update(merged_into=account)
    for table in Table.objects.filter(pk__in=gained):
        settle_names(table, account)
        changes.announce(changes.table_topic(table.pk))


def _known_at(person: Person) -> QuerySet[Table]:
    """The tables at which they play or are the máster, or once were."""
    return Table.objects.filter(
        Q(pk__in=person.seats.values("table")) | Q(pk__in=person.stints.values("table")) | Q(master=person)
    )
