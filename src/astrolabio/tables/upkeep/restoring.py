"""Putting a backup in place of a site. Whatever was there is saved or set aside, and never deleted."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db import Error as DatabaseError

from astrolabio.tables.models import Backup, Chore, Installation, Person
from astrolabio.tables.store.changes import SERVING_LOCK
from astrolabio.tables.upkeep import backups, identity, schema
from astrolabio.tables.upkeep.copying import COPY, copy_rows, opened
from astrolabio.tables.upkeep.folder import (
    KEY_FILE,
    DataFolder,
    Key,
    SiteError,
    put_in_place,
)
from astrolabio.tables.upkeep.opening import Tell
from astrolabio.tables.upkeep.speech import say

_UNUSABLE = (DatabaseError, sqlite3.Error, OSError, SiteError, UnicodeError)
_OWN_TABLES = ("tables_", "django_", "auth_")


class NotABackup(Exception):
    pass


def restore(folder: DataFolder, key: Key, file: Path, tell: Tell, *, force: bool) -> backups.Contents:
    """Nothing is touched until the backup has been read, checked and migrated on a copy."""
    folder.create()
    with (
        folder.in_use(alone=True),
        schema.alone(),
        tempfile.TemporaryDirectory(dir=folder.path) as scratch,
    ):
        _require_no_server()
        schema.require_utf8()
        occupied = _is_occupied(folder)
        if occupied and not force:
            raise SiteError(say("restore.occupied"))
        if not force:
            identity.require_own_kind_of_database(folder, say("restore.or_force"))
        staged = DataFolder(Path(scratch))
        contents, restored_key = _unpack(file, staged, key)
        saved = occupied and _save(folder, key, tell)
        aside = folder.unused_backup_name("restore")
        if connection.vendor == "sqlite":
            _replace_sqlite(folder, staged, aside if occupied and not saved else None)
        else:
            _replace_postgres(staged, aside.name.replace("-", "_") if occupied and not saved else None, tell)
        _replace_files(folder, staged, aside)
        identity.record(folder, restored_key)
        if aside.exists():
            tell(say("restore.files_aside", folder=aside))
    return contents


def _require_no_server() -> None:
    """The folder's lock cannot tell of servers on other machines."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [SERVING_LOCK])
            if not cursor.fetchone()[0]:
                raise SiteError(say("restore.server_running"))


def _is_occupied(folder: DataFolder) -> bool:
    """Whether the database holds anything but a site that nobody has joined. A damaged one may."""
    try:
        if identity.holds_a_site(folder):
            schema.is_behind()
            return Person.objects.exists()
        return (connection.vendor != "sqlite" or folder.database.exists()) and bool(_own_tables())
    except _UNUSABLE:
        return True


def _unpack(file: Path, staged: DataFolder, key: Key) -> tuple[backups.Contents, str]:
    """Makes a data folder of the backup. Returns what it holds, and the key to serve its site with."""
    staged.database.touch(mode=0o600)
    shutil.copyfile(file, staged.database)
    try:
        with closing(sqlite3.connect(staged.database)) as source:
            if damage := backups.damage_in(source):
                raise NotABackup(damage)
            files = dict(source.execute(f"SELECT name, data FROM {backups.FILES_TABLE}"))
            contents = backups.contents_of(source)
            source.execute(f"DROP TABLE {backups.FILES_TABLE}")
            source.execute(f"DROP TABLE IF EXISTS {backups.ABOUT_TABLE}")
        if not isinstance(files.get(KEY_FILE), bytes):
            raise NotABackup(say("restore.no_key"))
        saved_key: str = files.pop(KEY_FILE).decode()
        staged.keep_key(saved_key)
        _write_packs(files.items(), staged)
        with opened(staged.database):
            if not schema.applied(COPY):
                raise NotABackup(say("restore.no_site"))
            schema.is_behind(COPY)
            schema.migrate(COPY)
            # The restored site makes backups of its own, and deletes none of those of the site that it was.
            for model in (Installation, Backup, Chore):
                model.objects.using(COPY).all().delete()
            if key.source != "variable" or key.value == saved_key:
                return contents, saved_key
            if identity.signs_the_sessions(key.value, COPY):
                return contents, key.value
    except (DatabaseError, sqlite3.DatabaseError, ValueError, TypeError) as error:
        if "disk is full" in str(error):
            raise
        raise NotABackup(str(error)) from error
    raise SiteError(say("restore.other_key"))


def _write_packs(files: Iterable[tuple[object, object]], staged: DataFolder) -> None:
    for name, data in files:
        target = (staged.path / str(name).replace("\0", "")).resolve()
        if staged.packs.resolve() not in target.parents or not isinstance(data, bytes):
            raise NotABackup(say("restore.stray_file", name=repr(name)))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)


def _save(folder: DataFolder, key: Key, tell: Tell) -> bool:
    """Backs up the site that is to be replaced, unless it is damaged, too new, or its key is unknown."""
    try:
        backups.require_whole_site(folder, key)
        tell(say("restore.saved_first", file=backups.safety_backup(folder, key.value, "restore")))
    except _UNUSABLE:
        tell(say("restore.cannot_save"))
        return False
    return True


def _replace_sqlite(folder: DataFolder, staged: DataFolder, aside: Path | None) -> None:
    connection.close()
    for file in folder.database_files:
        if aside is not None:
            _set_aside(file, aside)
        elif file != folder.database:
            file.unlink(missing_ok=True)
    put_in_place(staged.database, folder.database)


@transaction.atomic
def _replace_postgres(staged: DataFolder, aside: str | None, tell: Tell) -> None:
    quoted = connection.ops.quote_name
    with connection.cursor() as cursor:
        if aside is not None:
            cursor.execute(f"CREATE SCHEMA {quoted(aside)}")
            for table in _own_tables():
                cursor.execute(f"ALTER TABLE {quoted(table)} SET SCHEMA {quoted(aside)}")
            tell(say("restore.schema", schema=aside))
        elif tables := _own_tables():
            cursor.execute(f"DROP TABLE {', '.join(map(quoted, tables))}")
    schema.migrate()
    with opened(staged.database):
        copy_rows(COPY, DEFAULT_DB_ALIAS)


def _own_tables() -> list[str]:
    return [name for name in connection.introspection.table_names() if name.startswith(_OWN_TABLES)]


def _replace_files(folder: DataFolder, staged: DataFolder, aside: Path) -> None:
    """A pack that is a link is moved as a link, so that nothing outside the data folder is changed."""
    folder.marker_file.unlink(missing_ok=True)
    if not folder.key_file.exists() or folder.key_file.read_bytes().strip() != staged.key_file.read_bytes():
        _set_aside(folder.key_file, aside)
        put_in_place(staged.key_file, folder.key_file)
    with suppress(*_UNUSABLE):
        if list(folder.pack_files()) == list(staged.pack_files()):
            return
    _set_aside(folder.packs, aside)
    if staged.packs.exists():
        staged.packs.rename(folder.packs)


def _set_aside(file: Path, aside: Path) -> None:
    if os.path.lexists(file):
        aside.mkdir(mode=0o700, exist_ok=True)
        shutil.move(file, aside / file.name)
