"""Making backups. A backup of either database is one SQLite file, so an old one migrates like any site."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from astrolabio.tables.upkeep import identity, schema
from astrolabio.tables.upkeep.copying import COPY, copy_rows, opened
from astrolabio.tables.upkeep.folder import KEY_FILE, DataFolder, Key, SiteError, put_in_place

# The table in which a backup holds the secret key and the packs.
FILES_TABLE = "astrolabio_files"


def require_whole_site(folder: DataFolder, key: Key) -> None:
    """Raises `SiteError` unless a backup made with this folder and this key would hold all of the site."""
    schema.is_behind()
    identity.require_own_folder(folder)
    identity.require_own_key(key)


def back_up(folder: DataFolder, key: str, file: Path) -> None:
    """One consistent moment of a site that may be running. The file appears only once it is checked."""
    own = (*folder.database_files, folder.key_file, folder.marker_file, folder.lock_file)
    if os.path.realpath(file) in map(os.path.realpath, own):
        raise SiteError(f"{file} is one of the site's own files. Choose another name.")
    # Guests' sessions are signed with the secret key: without it they would lose their games.
    files = [(KEY_FILE, key.encode()), *folder.pack_files()]
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        draft = Path(scratch) / "backup"
        draft.touch(mode=0o600)
        (_copy_from_sqlite if connection.vendor == "sqlite" else _copy_from_postgres)(draft)
        with closing(sqlite3.connect(draft)) as target:
            if damage := damage_in(target):
                raise SiteError(f"the site's database is damaged ({damage}). Restore an earlier backup.")
            target.execute("PRAGMA journal_mode=DELETE")
            target.execute("PRAGMA fullfsync=ON")
            target.execute(f"CREATE TABLE {FILES_TABLE} (name TEXT PRIMARY KEY, data BLOB)")
            target.executemany(f"INSERT INTO {FILES_TABLE} VALUES (?, ?)", files)
            target.commit()
        put_in_place(draft, file)


def safety_backup(folder: DataFolder, key: str, before: str) -> Path:
    file = folder.unused_backup_name(before).with_suffix(".sqlite3")
    back_up(folder, key, file)
    return file


def damage_in(database: sqlite3.Connection) -> str:
    """The first thing that is wrong with the file, or nothing."""
    verdict: str = database.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return "" if verdict == "ok" else " ".join(verdict.split())


def _copy_from_sqlite(draft: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(draft)) as target:
        connection.connection.backup(target)


def _copy_from_postgres(draft: Path) -> None:
    """At the migrations that the site has, which before an upgrade are not the latest."""
    with opened(draft), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        latest = dict(sorted(MigrationExecutor(connection).loader.applied_migrations))
        MigrationExecutor(connections[COPY]).migrate(list(latest.items()))
        copy_rows(DEFAULT_DB_ALIAS, COPY)
