"""Queries whose SQL is written once, for what every move and every page asks.

The ORM takes ten times longer to turn a queryset into SQL than the database takes to answer it.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import ModelIterable

P = ParamSpec("P")
Row = TypeVar("Row")


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Makes a function that returns a queryset, of models or of a `values_list`, return its rows.

    Its positional arguments may only be passed on to filters, and are never None. Its keyword arguments
    can shape the query in any way, and each set of them is compiled apart.
    """

    @cache
    def compiled(count: int, shape: tuple[tuple[str, Any], ...]) -> _Select:
        placeholders: Any = map(_Argument, range(count))
        return _Select(build(*placeholders, **dict(shape)))

    @wraps(build)
    def fetch(*arguments: P.args, **shape: P.kwargs) -> list[Row]:
        return compiled(len(arguments), tuple(shape.items())).rows(arguments)

    return fetch


def first(rows: Sequence[Row]) -> Row | None:
    return rows[0] if rows else None


def insert(*rows: Model, replacing: Sequence[str] = ()) -> None:
    """Saves new rows of one model, and gives them their ids.

    With `replacing`, each takes the place of one that is equal in those fields, and gets no id.
    """
    if not rows:
        return
    fields, start, end = _insertion(type(rows[0]), tuple(replacing))
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    sql, values = f"{start} {places} {end}", [value for row in rows for value in _stored(row, fields)]
    if replacing:
        _run(sql, values)
        return
    for row, key in zip(rows, _new_keys(sql, values, len(rows)), strict=True):
        row.pk, row._state.adding, row._state.db = key, False, DEFAULT_DB_ALIAS


def update(row: Model, **changes: object) -> None:
    """Sets those fields of a row, here and in the database."""
    if not changes:
        return
    for name, value in changes.items():
        setattr(row, name, value)
    fields, sql = _change(type(row), tuple(changes))
    _run(sql, [*_stored(row, fields), row.pk])


def delete(row: Model) -> None:
    """For a row that no other refers to."""
    _run(f'DELETE FROM "{row._meta.db_table}" WHERE "{row._meta.pk.column}" = %s', [row.pk])


class _Argument(Expression):
    """Stands for a positional argument while the query is compiled."""

    def __init__(self, place: int) -> None:
        super().__init__(Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class _Select:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        columns = [column for column, *_ in self.compiler.select[: self.compiler.col_count]]
        self.converters = self.compiler.get_converters(columns)
        of_models = queryset._iterable_class is ModelIterable
        self.build = _Instances(self.compiler.klass_info, columns).build if of_models else tuple

    def rows(self, arguments: Sequence[Any]) -> list[Any]:
        values = [_adapted(arguments[p.place]) if type(p) is _Argument else p for p in self.parameters]
        return list(map(self.build, self.compiler.apply_converters(_run(self.sql, values), self.converters)))


class _Instances:
    """Makes a row's model, and those of `select_related`, as unpickling would: with no `__init__`."""

    def __init__(self, selected: dict[str, Any], columns: Sequence[Any]) -> None:
        self.model = selected["model"]
        self.places = {columns[place].target.attname: place for place in selected["select_fields"]}
        self.key = self.places[self.model._meta.pk.attname]
        self.related = {
            one["field"].name: _Instances(one, columns) for one in selected.get("related_klass_infos", ())
        }

    def build(self, row: Sequence[Any]) -> Any:
        if row[self.key] is None:
            return None
        instance = self.model.__new__(self.model)
        instance.__dict__ = {name: row[place] for name, place in self.places.items()}
        state = instance._state = ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        state.fields_cache = {name: related.build(row) for name, related in self.related.items()}
        return instance


def _run(sql: str, values: Sequence[Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    needs_django = connection.queries_logged or connection.execute_wrappers or connection.needs_rollback
    if connection.vendor == "sqlite" and connection.connection is not None and not needs_django:
        # Django's cursor takes twice as long as SQLite does.
        with connection.wrap_database_errors:
            return list(connection.connection.execute(sql % (("?",) * len(values)), values))
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall()) if cursor.description else []


def _new_keys(insertion: str, values: Sequence[Any], count: int) -> Sequence[int]:
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor != "sqlite":
        return sorted(key for (key,) in _run(f"{insertion} RETURNING id", values))
    # Before 3.35 it has no RETURNING, but its one writer numbers rows in order.
    with connection.cursor() as cursor:
        cursor.execute(insertion, values)
        return range(cursor.lastrowid - count + 1, cursor.lastrowid + 1)


def _adapted(value: object) -> object:
    if isinstance(value, datetime):
        return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
    return value


def _stored(row: Model, fields: Iterable[Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


@cache
def _insertion(model: type[Model], replacing: tuple[str, ...]) -> tuple[list[Any], str, str]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    start = f'INSERT INTO "{model._meta.db_table}" ({_listed(fields, "{0}")}) VALUES'
    same = _listed([field for field in fields if field.name in replacing], "{0}")
    others = _listed([field for field in fields if field.name not in replacing], "{0} = EXCLUDED.{0}")
    return fields, start, f"ON CONFLICT ({same}) DO UPDATE SET {others}" if replacing else ""


@cache
def _change(model: type[Model], names: tuple[str, ...]) -> tuple[list[Any], str]:
    fields = [model._meta.get_field(name) for name in names]
    assignments = _listed(fields, "{0} = %s")
    return fields, f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE "{model._meta.pk.column}" = %s'


def _listed(fields: Iterable[Any], shape: str) -> str:
    return ", ".join(shape.format(f'"{field.column}"') for field in fields)
