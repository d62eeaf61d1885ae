"""Lists of tables."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from astrolabio.engine.registry import game_ids
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.store import queries
from astrolabio.tables.store.past import rounds_of

LIST_LENGTH = 50


@dataclass(frozen=True)
class Listed:
    table: Table
    seats: list[Seat]
    mine: Seat | None
    # A challenge or a rematch holds a seat for them.
    awaits_me: bool = False

    @property
    def waits_for_me(self) -> bool:
        return self.mine is not None and self.mine.must_act and self.table.paused_at is None

    @property
    def round(self) -> int:
        """0 in a game that has no rounds."""
        return rounds_of(self.table, most=1).get(self.table.phase_id, 0)


def public_tables(status: Table.Status, person: Person | None) -> list[Listed]:
    return _listed(_tables().filter(status=status, private=False)[:LIST_LENGTH], person)


def tables_of(person: Person) -> list[Listed]:
    """Those that wait for them first, the most urgent on top; then the running, gathering and finished."""
    theirs = _tables().filter(
        Q(host=person)
        | Q(master=person)
        | Q(pk__in=person.seats.values("table"))
        | Q(pk__in=person.held_seats.values("table"))
        | Q(pk__in=person.reserves.values("table"))
    )
    current = _listed(theirs.exclude(status=Table.Status.FINISHED), person)
    current.sort(key=lambda listed: (not listed.waits_for_me, listed.table.gathering, _urgency(listed.table)))
    return current + _listed(theirs.filter(status=Table.Status.FINISHED)[:LIST_LENGTH], person)


def listed_in_order(table_ids: list[str], person: Person) -> list[Listed]:
    listed = _listed(_tables().filter(pk__in=table_ids[:LIST_LENGTH]), person)
    return sorted(listed, key=lambda item: table_ids.index(item.table.pk))


def waiting_for(person: Person) -> list[str]:
    """The ids of the tables at which it is their turn, the nearest deadline first."""
    return [table_id for (table_id,) in queries.tables_waiting_for(person.pk)]


def _tables() -> QuerySet[Table]:
    tables = Table.objects.filter(game__in=game_ids()).defer("state", "position", "dice_counts")
    return tables.select_related("host").prefetch_related("seats__person").order_by("-created")


def _listed(tables: QuerySet[Table], person: Person | None) -> list[Listed]:
    listed = []
    for table in tables:
        seats = list(table.seats.all())
        mine = next((seat for seat in seats if person and seat.person == person), None)
        listed.append(Listed(table, seats, mine, any(person and s.held_for_id == person.pk for s in seats)))
    return listed


def _urgency(table: Table) -> float:
    return table.deadline.timestamp() if table.deadline else float("inf")


def count_unseen_notices(person: Person) -> int:
    return len(queries.unseen_notices(person.pk))


def pulse(person: Person | None) -> str:
    """Changes when a list would."""
    lists = [public_tables(status, person) for status in (Table.Status.GATHERING, Table.Status.PLAYING)]
    seen = [
        (item.table.pk, item.table.status, sum(seat.empty for seat in item.seats), item.waits_for_me)
        for items in lists
        for item in items
    ]
    own = (
        [(item.table.pk, item.table.phase_id, item.waits_for_me) for item in tables_of(person)]
        if person
        else []
    )
    notices = queries.latest_notice(person.pk) if person else []
    return salted_hmac("lists", repr((seen, own, notices))).hexdigest()[:16]
