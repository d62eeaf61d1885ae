"""Backups. Whatever the site runs on, a backup is one SQLite file, so an old one migrates like any site."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from astrolabio.tables.upkeep import schema

SECRET_KEY_FILE = "secret-key"

_COPY = "copy"
_FILES = "astrolabio_files"
_APPS = ("tables", "sessions")
_BATCH = 500


class NotABackup(Exception):
    pass


def back_up(file: Path) -> None:
    """One consistent moment of a site that may be running. The file appears only once it is whole."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(draft)) as target:
                connection.connection.backup(target)
        else:
            _copy_from_postgres(draft)
        with closing(sqlite3.connect(draft)) as target:
            target.execute("PRAGMA journal_mode=DELETE")
            target.execute(f"CREATE TABLE {_FILES} (name TEXT PRIMARY KEY, data BLOB)")
            target.executemany(f"INSERT INTO {_FILES} VALUES (?, ?)", _site_files())
            target.commit()
        draft.replace(file)


def restore(file: Path) -> None:
    """Replaces the site's data. Nothing is touched until the backup has been read and migrated on a copy."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        draft = Path(shutil.copyfile(file, Path(folder) / "restore"))
        files = _take_files(draft)
        with _opened(draft):
            schema.is_behind(_COPY)
            schema.migrate(_COPY)
            if connection.vendor == "sqlite":
                connection.ensure_connection()
                connections[_COPY].ensure_connection()
                connections[_COPY].connection.backup(connection.connection)
            else:
                _copy_rows(_COPY, DEFAULT_DB_ALIAS)
    for name, data in files:
        target = settings.DATA_DIR / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.touch(mode=0o600)
        target.write_bytes(data)


def _site_files() -> Iterator[tuple[str, bytes]]:
    """Guests' sessions are signed with the secret key: without it they would lose their games."""
    yield SECRET_KEY_FILE, settings.SECRET_KEY.encode()
    for file in sorted((settings.DATA_DIR / "packs").rglob("*.toml")):
        yield file.relative_to(settings.DATA_DIR).as_posix(), file.read_bytes()


def _take_files(draft: Path) -> list[tuple[str, bytes]]:
    try:
        with closing(sqlite3.connect(draft)) as source:
            if (damage := source.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise NotABackup(damage)
            files = source.execute(f"SELECT name, data FROM {_FILES}").fetchall()
            source.execute(f"DROP TABLE {_FILES}")
    except sqlite3.DatabaseError as error:
        raise NotABackup(str(error)) from error
    for name, _ in files:
        if name != SECRET_KEY_FILE and (not name.startswith("packs/") or ".." in name):
            raise NotABackup(f"it holds a file that no backup has: {name!r}")
    return files


@contextmanager
def _opened(file: Path) -> Iterator[None]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[_COPY] = connections.configure_settings({DEFAULT_DB_ALIAS: sqlite})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[_COPY].close()
        del connections[_COPY], connections.settings[_COPY]


def _copy_from_postgres(draft: Path) -> None:
    """At the migrations that the site has, which before an upgrade are not the latest."""
    with _opened(draft), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        latest = dict(sorted(MigrationExecutor(connection).loader.applied_migrations))
        MigrationExecutor(connections[_COPY]).migrate(list(latest.items()))
        _copy_rows(DEFAULT_DB_ALIAS, _COPY)


def _copy_rows(source: str, target: str) -> None:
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
