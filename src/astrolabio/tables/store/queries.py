"""The rows that moves, pages and streams read again and again. Tables and people go by their ids."""

from datetime import datetime

from django.db.models import Count, F, Max, QuerySet

from astrolabio.engine import Viewer
from astrolabio.tables.models import (
    Bar,
    Message,
    Notice,
    Person,
    Replacement,
    Reserve,
    Seat,
    Snapshot,
    StoredEvent,
    StoredStep,
    Table,
)
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.store.prepared import prepared


def all_but_the_name(person: str) -> list[str]:
    """The fields to leave unread of somebody who is only to be named."""
    return [f"{person}__{field.name}" for field in Person._meta.fields if field.name not in ("id", "name")]


@prepared
def tables(table: str) -> QuerySet[Table]:
    return Table.objects.filter(pk=table)


@prepared
def locked_tables(table: str, *, skip_locked: bool) -> QuerySet[Table]:
    return Table.objects.filter(pk=table).select_for_update(skip_locked=skip_locked, no_key=True)


@prepared
def seats(table: str) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table)


@prepared
def seats_with_people(table: str) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table).select_related("person").defer(*all_but_the_name("person"))


@prepared
def seats_of(table: str, person: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table, person=person)


@prepared
def reserves(table: str) -> QuerySet[Reserve]:
    return Reserve.objects.filter(table=table).select_related("person")


@prepared
def bars(table: str) -> QuerySet[Bar]:
    return Bar.objects.filter(table=table).select_related("person")


@prepared
def replacements(table: str) -> QuerySet[Replacement]:
    return Replacement.objects.filter(table=table).select_related("former")


@prepared
def seats_with_a_wish(table: str) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table).exclude(wish="")


@prepared
def steps_with_key(table: str, seat: int, key: str) -> QuerySet[StoredStep]:
    return StoredStep.objects.filter(table=table, seat=seat, key=key)


@prepared
def latest_events(
    table: str, after: int, until: int, *, viewer: Viewer, most: int | None
) -> QuerySet[StoredEvent, tuple[str, int, str, int]]:
    """Data, format, phase and step, newest first: `after` an event's id and `until` a step."""
    rows = StoredEvent.objects.filter(reaching(viewer), table=table, undone=False, pk__gt=after)
    return (
        rows.filter(step__lte=until)
        .order_by("-pk")
        .values_list("data", "data_format", "phase", "step")[:most]
    )


@prepared
def last_event_id(table: str, until: int, *, viewer: Viewer) -> QuerySet[StoredEvent, tuple[int]]:
    rows = StoredEvent.objects.filter(reaching(viewer), table=table, step__lte=until)
    return rows.order_by("-pk").values_list("pk")[:1]


@prepared
def phases(table: str) -> QuerySet[Snapshot, tuple[str, bool]]:
    """Each phase that has opened, in order, and whether it was rewound."""
    return Snapshot.objects.filter(table=table).order_by("step", "pk").values_list("phase", "undone")


@prepared
def private_channels(table: str, *, viewer: Viewer) -> QuerySet[Message, tuple[str, int, int]]:
    """Each with how many of its messages the viewer can read, and the audience of one of them."""
    private = Message.objects.filter(reaching(viewer), table=table, number=None).order_by("channel")
    return private.values_list("channel").annotate(Count("pk"), Max("audience"))


@prepared
def latest_notice(person: int) -> QuerySet[Notice, tuple[datetime]]:
    return Notice.objects.filter(person=person).order_by("-at").values_list("at")[:1]


@prepared
def unseen_notices(person: int) -> QuerySet[Notice]:
    return Notice.objects.filter(person=person, seen=False)


@prepared
def tables_waiting_for(person: int) -> QuerySet[Seat, tuple[str]]:
    waiting = Seat.objects.filter(person=person, must_act=True, table__paused_at=None)
    return waiting.order_by(F("table__deadline").asc(nulls_last=True), "pk").values_list("table")
