"""The backup that the site makes of itself each day, and the list of the backups that there are."""

import os
import shutil
import socket
import sqlite3
import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from astrolabio.tables.admin import site_settings
from astrolabio.tables.models import Backup, Person
from astrolabio.tables.upkeep import backups
from astrolabio.tables.upkeep.folder import DataFolder, SiteError, unused_name
from astrolabio.tables.upkeep.speech import cause_of

EVERY = timedelta(days=1)
DAILY_KEPT = 7
WEEKLY_KEPT = 4
# A backup leaves this much free, and as much again as it takes itself.
SPARE_BYTES = 200 * 2**20
NO_ROOM = "no room"

# A draft that nothing has written to for this long was left by a process that died.
_ABANDONED_SECONDS = 3_600


def is_due() -> bool:
    """Also when the admin has chosen another folder, or today's backup has been deleted."""
    recent = Backup.objects.filter(daily=True, made__gt=timezone.now() - EVERY)
    folder = site_settings.backup_folder().resolve()
    return Person.objects.exists() and not any(
        _is_there(one) and file_of(one).parent == folder for one in recent
    )


def make() -> str:
    """Returns why it failed, or nothing. Older backups go only once the new one has been checked."""
    folder, now = site_settings.backup_folder(), timezone.now()
    try:
        # A folder of the admin's that is missing may be a disk that is not mounted.
        if folder == site_settings.usual_backup_folder():
            folder.mkdir(mode=0o700, exist_ok=True)
        _delete_abandoned_drafts(folder)
        if shutil.disk_usage(folder).free < 2 * database_bytes() + SPARE_BYTES:
            return NO_ROOM
        file = unused_name(folder, f"daily-{now:%Y%m%d-%H%M%S}").with_suffix(".backup")
        backups.back_up(DataFolder(settings.DATA_DIR), settings.SECRET_KEY, file)
        note(file, now, daily=True)
        _delete_surplus()
    except (OSError, SiteError, DatabaseError, sqlite3.Error) as error:
        return cause_of(error)
    return ""


def note(file: Path, made: datetime, *, daily: bool = False) -> None:
    file, data = file.resolve(), Path(settings.DATA_DIR).resolve()
    name = str(file.relative_to(data) if file.is_relative_to(data) else file)
    Backup.objects.filter(file=name, machine=socket.gethostname()).delete()
    Backup.objects.create(file=name, machine=socket.gethostname(), made=made, daily=daily)


def last_backup() -> Backup | None:
    return next(filter(_is_there, Backup.objects.order_by("-made", "-pk")), None)


def file_of(backup: Backup) -> Path:
    return Path(settings.DATA_DIR).resolve() / backup.file


def surplus(dailies: Sequence[Backup]) -> list[Backup]:
    """All but the newest, and the first of each of the weeks before them."""
    older = sorted(dailies, key=lambda one: one.made, reverse=True)[DAILY_KEPT:]
    first_of_week = {one.made.isocalendar()[:2]: one for one in older}
    weekly = list(first_of_week.values())[:WEEKLY_KEPT]
    return [one for one in older if one not in weekly]


def database_bytes() -> int:
    if connection.vendor == "sqlite":
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    else:
        query = "SELECT pg_database_size(current_database())"
    with connection.cursor() as cursor:
        cursor.execute(query)
        return int(cursor.fetchone()[0])


def _is_there(backup: Backup) -> bool:
    """Where several machines serve the site, one cannot look at another's files."""
    elsewhere = connection.vendor != "sqlite" and backup.machine != socket.gethostname()
    return elsewhere or os.access(file_of(backup), os.F_OK)


def _delete_surplus() -> None:
    """Only files that this site made are ever deleted."""
    for backup in Backup.objects.all():
        if not _is_there(backup):
            backup.delete()
    for backup in surplus(list(Backup.objects.filter(daily=True))):
        if file_of(backup).exists():
            file_of(backup).unlink()
            backup.delete()


def _delete_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(f"{backups.DRAFT_PREFIX}*"):
        if all(time.time() - one.stat().st_mtime > _ABANDONED_SECONDS for one in (draft, *draft.iterdir())):
            shutil.rmtree(draft)
