"""Whose bots think next. Their time is shared among hosts, and goes first to tables where a person waits."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from astrolabio.tables.models import Seat, Table
from astrolabio.tables.store import queries
from astrolabio.tables.store.prepared import first, prepared

# After this long, another server takes over the bots of one that has died.
CLAIM = timedelta(seconds=15)
# Thinking time counts for half as much after this many seconds.
HALF_LIFE = 30
# A host's time counts this many times over for a table at which nobody is waiting.
UNWATCHED_WEIGHT = 20
_NEGLIGIBLE_SECONDS = 0.001


@dataclass(frozen=True)
class Due:
    """A table whose bots have something to do."""

    table_id: str
    host_id: int | None
    # It has people, and none of them has a move to make.
    person_waits: bool


class BotQueue:
    def __init__(self) -> None:
        # Recent thinking time, by host's id and by table's id.
        self._spent: dict[int | str | None, float] = {}
        self._faded_at = time.monotonic()

    def charge(self, table: Table, seconds: float) -> None:
        now = time.monotonic()
        left, self._faded_at = 0.5 ** ((now - self._faded_at) / HALF_LIFE), now
        self._spent = {who: old * left for who, old in self._spent.items() if old > _NEGLIGIBLE_SECONDS}
        for who in (table.host_id, table.pk):
            self._spent[who] = self._spent.get(who, 0) + seconds

    def claim(self, free: int, thinking: Collection[Table], resting: Collection[str] = ()) -> list[Table]:
        """The tables for that many free processes.

        The last free one is kept for a host with no bot thinking, so that one host never has them all.
        """
        skipped = {*resting, *(table.pk for table in thinking)}
        busy_hosts = {table.host_id for table in thinking}
        claimed: list[Table] = []
        for due in sorted((due for due in _due() if due.table_id not in skipped), key=self._place):
            kept_back = due.host_id in busy_hosts
            if free - len(claimed) > kept_back and (table := _claim(due.table_id)) is not None:
                claimed.append(table)
                busy_hosts.add(due.host_id)
        return claimed

    def _place(self, due: Due) -> tuple[float, float]:
        by_host = self._spent.get(due.host_id, 0) + _NEGLIGIBLE_SECONDS
        return by_host * (1 if due.person_waits else UNWATCHED_WEIGHT), self._spent.get(due.table_id, 0)


def _due() -> list[Due]:
    """Those whose bots have waited longest come first."""
    tables = _tables_due()
    seats = _people_at_tables_due() if tables else []
    waiting = {table for table, _ in seats} - {table for table, must_act in seats if must_act}
    return [Due(table, host, table in waiting) for table, host in tables]


def _claim(table_id: str) -> Table | None:
    """Of several servers on PostgreSQL, only one gets it."""
    if connection.vendor == "postgresql":
        now = timezone.now()
        unclaimed = Q(bots_claimed=None) | Q(bots_claimed__lt=now - CLAIM)
        if not Table.objects.filter(unclaimed, pk=table_id, bots_due=True).update(bots_claimed=now):
            return None
    return first(queries.tables(table_id))


@prepared
def _tables_due() -> QuerySet[Table, tuple[str, int | None]]:
    return Table.objects.filter(bots_due=True).order_by("bots_answered").values_list("pk", "host")


@prepared
def _people_at_tables_due() -> QuerySet[Seat, tuple[str, bool]]:
    due = Table.objects.filter(bots_due=True).values("pk")
    return (
        Seat.objects.filter(table__in=due, person__isnull=False).order_by().values_list("table", "must_act")
    )
