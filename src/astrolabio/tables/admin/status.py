"""How the site is doing. It reads no game's state, and so can show no secret."""

import shutil
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Min, Model, QuerySet
from django.template.defaultfilters import filesizeformat
from django.utils import timezone, translation

from astrolabio.engine import Voice
from astrolabio.tables.admin import site_settings
from astrolabio.tables.admin.stuck import Stuck, stuck_tables
from astrolabio.tables.models import Backup, Chore, MailFailure, Outgoing, Person, Table
from astrolabio.tables.upkeep import daily_backups
from astrolabio.tables.upkeep.folder import DataFolder
from astrolabio.tables.upkeep.version import installed_version

_FAILURES_SHOWN = 5


@dataclass(frozen=True)
class Status:
    version: str
    people: int
    tables: int
    folder: Path
    database: str
    database_bytes: int
    free_bytes: int
    stuck: list[Stuck]
    # How long the oldest deadline, bot's turn and notice that are due have been waiting.
    behind: dict[str, timedelta]
    mail_failures: list[MailFailure]
    backup_folder: Path
    last_backup: Backup | None
    backup_failure: str
    # Since the last backup or, where there is none, since the first person joined.
    unsaved_for: timedelta


def look() -> Status:
    now, folder = timezone.now(), Path(settings.DATA_DIR).resolve()
    last_backup = daily_backups.last_backup()
    backing_up = Chore.objects.filter(name=Chore.Name.BACKUP).first()
    notices = Outgoing.objects.exclude(address__not_before__gt=now)
    return Status(
        version=installed_version(),
        people=Person.objects.filter(merged_into=None).count(),
        tables=Table.objects.count(),
        folder=folder,
        database=_database(),
        database_bytes=daily_backups.database_bytes(),
        free_bytes=shutil.disk_usage(folder).free,
        stuck=stuck_tables(),
        behind={
            "clocks": _since_oldest(Table.objects.filter(deadline__lt=now), "deadline", now),
            "bots": _since_oldest(Table.objects.filter(bots_due=True), "bots_answered", now),
            "notices": _since_oldest(notices, "due", now),
        },
        mail_failures=list(MailFailure.objects.order_by("-pk")[:_FAILURES_SHOWN]),
        backup_folder=site_settings.backup_folder(),
        last_backup=last_backup,
        backup_failure=backing_up.failure if backing_up else "",
        unsaved_for=now - last_backup.made
        if last_backup
        else _since_oldest(Person.objects.all(), "joined", now),
    )


def facts(status: Status, voice: Voice) -> dict[str, str]:
    """Each label and its value, as the page and the command both show them."""
    backup, size = status.last_backup, size_in_words(status.database_bytes, voice)
    age = span_in_words(status.unsaved_for, voice)
    values = {
        "version": status.version,
        "people": str(status.people),
        "tables": str(status.tables),
        "folder": str(status.folder),
        "database": f"{status.database} ({size})",
        "free": size_in_words(status.free_bytes, voice),
        **{name: _lateness(span, voice) for name, span in status.behind.items()},
        "mail": f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
        if settings.EMAIL_HOST
        else voice.say("status.off"),
        "backup": voice.say("status.made", age=age, file=daily_backups.file_of(backup))
        if backup
        else voice.say("status.no_backup"),
    }
    return {voice.say(f"status.{name}"): value for name, value in values.items()}


def size_in_words(size: int, voice: Voice) -> str:
    with translation.override(voice.language):
        return filesizeformat(size)


def span_in_words(span: timedelta, voice: Voice) -> str:
    seconds = max(0, int(span.total_seconds()))
    units = (("days", 86_400), ("hours", 3_600), ("minutes", 60))
    unit, size = next(((unit, size) for unit, size in units if seconds >= 2 * size), ("seconds", 1))
    return voice.say(f"status.{unit}", count=seconds // size)


def _lateness(span: timedelta, voice: Voice) -> str:
    if span < timedelta(seconds=2):
        return voice.say("status.on_time")
    return voice.say("status.behind", span=span_in_words(span, voice))


def _since_oldest(rows: QuerySet[Model], field: str, now: datetime) -> timedelta:
    oldest: datetime | None = rows.aggregate(oldest=Min(field))["oldest"]
    return max(timedelta(), now - (oldest or now))


def _database() -> str:
    """Without its user or its password."""
    if connection.vendor == "sqlite":
        return f"SQLite, {DataFolder(Path(settings.DATA_DIR)).database.resolve()}"
    server = connection.connection.info
    return f"PostgreSQL, {server.host}:{server.port}/{server.dbname}"
