"""Copying a site's rows between its database and an SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor

# The file's name among Django's connections, while it is `opened`.
COPY = "copy"

_APPS = ("tables", "sessions")
_BATCH = 500


@contextmanager
def opened(file: Path) -> Iterator[None]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[COPY] = connections.configure_settings({DEFAULT_DB_ALIAS: sqlite})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[COPY].close()
        del connections[COPY], connections.settings[COPY]


def copy_rows(source: str, target: str) -> None:
    loader = MigrationExecutor(connections[source]).loader
    apps = loader.project_state(list(loader.applied_migrations)).apps
    models = [model for model in apps.get_models() if model._meta.app_label in _APPS]
    operations = connections[target].ops
    with transaction.atomic(using=target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source).iterator(_BATCH)
            while batch := list(islice(rows, _BATCH)):
                model._base_manager.using(target).bulk_create(batch)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
