"""Making backups. A backup of either database is one SQLite file, so an old one migrates like any site."""

import os
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from astrolabio.tables.upkeep import identity, schema
from astrolabio.tables.upkeep.copying import COPY, copy_rows, opened
from astrolabio.tables.upkeep.folder import KEY_FILE, DataFolder, Key, SiteError, put_in_place
from astrolabio.tables.upkeep.speech import say
from astrolabio.tables.upkeep.version import installed_version

# The table in which a backup holds the secret key and the packs.
FILES_TABLE = "astrolabio_files"
# When it was made, and by which version. A backup of release 1 lacks it.
ABOUT_TABLE = "astrolabio_about"
# Begins the name of the folder in which a backup is written until it is whole.
DRAFT_PREFIX = ".astrolabio-draft-"

_PAGES_PER_SYNC = 256


@dataclass(frozen=True)
class Contents:
    made: datetime | None
    version: str
    people: int
    tables: int
    pack_files: int


def require_whole_site(folder: DataFolder, key: Key) -> None:
    """Raises `SiteError` unless a backup made with this folder and this key would hold all of the site."""
    schema.is_behind()
    identity.require_own_folder(folder)
    identity.require_own_key(key)


def back_up(folder: DataFolder, key: str, file: Path) -> Contents:
    """One consistent moment of a site that may be running. The file appears only once it is checked."""
    own = (*folder.database_files, folder.key_file, folder.marker_file, folder.lock_file)
    if os.path.realpath(file) in map(os.path.realpath, own):
        raise SiteError(say("backup.own_file", file=file))
    # Guests' sessions are signed with the secret key: without it they would lose their games.
    files = [(KEY_FILE, key.encode()), *folder.pack_files()]
    with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=file.parent) as scratch:
        draft = Path(scratch) / "backup"
        draft.touch(mode=0o600)
        made = timezone.now()
        (_copy_from_sqlite if connection.vendor == "sqlite" else _copy_from_postgres)(draft)
        _add_files(draft, files, made)
        with closing(sqlite3.connect(draft)) as written:
            if damage := damage_in(written):
                raise SiteError(say("backup.damaged", damage=damage))
            contents = contents_of(written)
        put_in_place(draft, file)
    return contents


def contents_of(backup: sqlite3.Connection) -> Contents:
    def count(rows: str) -> int:
        return int(backup.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    dated = count(f"sqlite_master WHERE name = '{ABOUT_TABLE}'")
    made, version = (
        backup.execute(f"SELECT made, version FROM {ABOUT_TABLE}").fetchone() if dated else ("", "")
    )
    return Contents(
        made=datetime.fromisoformat(made) if made else None,
        version=version,
        people=count("tables_person"),
        tables=count("tables_table"),
        pack_files=count(f"{FILES_TABLE} WHERE name != '{KEY_FILE}'"),
    )


def safety_backup(folder: DataFolder, key: str, before: str) -> Path:
    file = folder.unused_backup_name(before).with_suffix(".sqlite3")
    back_up(folder, key, file)
    return file


def damage_in(database: sqlite3.Connection) -> str:
    """The first thing that is wrong with the file, or nothing."""
    verdict: str = database.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return "" if verdict == "ok" else " ".join(verdict.split())


def _add_files(draft: Path, files: list[tuple[str, bytes]], made: datetime) -> None:
    with closing(sqlite3.connect(draft)) as target:
        target.execute("PRAGMA journal_mode=DELETE")
        target.execute("PRAGMA fullfsync=ON")
        target.execute(f"CREATE TABLE {FILES_TABLE} (name TEXT PRIMARY KEY, data BLOB)")
        target.execute(f"CREATE TABLE {ABOUT_TABLE} (made TEXT, version TEXT)")
        target.executemany(f"INSERT INTO {FILES_TABLE} VALUES (?, ?)", files)
        target.execute(f"INSERT INTO {ABOUT_TABLE} VALUES (?, ?)", (made.isoformat(), installed_version()))
        target.commit()


def _copy_from_sqlite(draft: Path) -> None:
    """It reaches the disk a little at a time, since a move's own sync would wait behind one large one."""
    connection.ensure_connection()
    source = connection.connection
    with draft.open("r+b") as written, closing(sqlite3.connect(draft)) as target:
        # Outside a transaction, every move would make the copy start again.
        source.execute("BEGIN")
        try:
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(target, pages=_PAGES_PER_SYNC, progress=lambda *_: os.fsync(written.fileno()))
        finally:
            source.rollback()


def _copy_from_postgres(draft: Path) -> None:
    """At the migrations that the site has, which before an upgrade are not the latest."""
    with opened(draft), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        latest = dict(sorted(MigrationExecutor(connection).loader.applied_migrations))
        MigrationExecutor(connections[COPY]).migrate(list(latest.items()))
        copy_rows(DEFAULT_DB_ALIAS, COPY)
