"""A prepared query must answer exactly as the ORM does."""

from datetime import timedelta

from django.utils import timezone

from astrolabio.tables.models import About, Notice, Seat, Table
from astrolabio.tables.store.prepared import insert, prepared, update
from tests.tables.helpers import vault_table


def fields(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_rows_and_their_related_rows_come_back_as_the_orm_reads_them(trio):
    tables = [vault_table(trio[:2]), vault_table(trio[1:])]

    def seats(table):
        return Seat.objects.filter(table=table).select_related("person", "table")

    fetch = prepared(seats)
    for table in tables:
        assert [(fields(s), fields(s.person), fields(s.table)) for s in fetch(table.pk)] == [
            (fields(s), fields(s.person), fields(s.table)) for s in seats(table.pk)
        ]
    assert [seat.person.name for seat in fetch(tables[1].pk)] == ["Bea", "Cruz"]


def test_an_argument_is_only_ever_a_value_and_a_keyword_shapes_the_query(trio):
    table = vault_table(trio)

    @prepared
    def numbers(table, since, *, most):
        return Seat.objects.filter(table=table, table__created__gte=since).values_list("number")[:most]

    assert numbers(table.pk, table.created, most=2) == [(0,), (1,)]
    assert numbers(table.pk, table.created, most=1) == [(0,)]
    assert numbers(table.pk, table.created + timedelta(microseconds=1), most=2) == []
    assert numbers("' OR ''='", table.created, most=2) == []


def test_an_update_stores_only_the_fields_that_it_names(trio):
    table, now = vault_table(trio), timezone.now()
    table.title = "unsaved"
    update(table, dice_counts={"ñ": 1}, paused_at=now, outcome=None)
    stored = Table.objects.get(pk=table.pk, outcome__isnull=True)
    assert (stored.title, stored.dice_counts, stored.paused_at) == ("", {"ñ": 1}, now)


def test_inserted_rows_get_their_ids_and_can_replace_older_ones(trio):
    table = vault_table(trio)
    rows = [Notice(person=person, table=table, about=About.RESULT, seen=True) for person in trio]
    insert(*rows)
    results = Notice.objects.filter(about=About.RESULT).order_by("pk")
    assert [fields(row) for row in results.all()] == [fields(row) for row in rows]
    insert(Notice(person=trio[1], table=table, about=About.RESULT), replacing=("person", "table", "about"))
    assert [row.seen for row in results.all()] == [True, False, True]
