"""Whether the running site can keep what it is told."""

import logging
import math
import secrets
import shutil
import time
from pathlib import Path

from django.conf import settings
from django.core.signals import got_request_exception
from django.db import OperationalError, connection
from django.dispatch import receiver

from astrolabio.tables.models import Installation
from astrolabio.tables.upkeep.folder import DataFolder

# More than a move writes. A smaller write could fit where no move does.
_PROBE_BYTES = 64_000
# Anybody can ask for the site's health, so the write is not repeated sooner than this.
_PROBE_SECONDS = 2

logger = logging.getLogger(__name__)

_inodes: dict[Path, int | None] = {}
_last_written = -math.inf
_reported_missing = False


class DataGone(OperationalError):
    """The SQLite files were deleted or replaced. SQLite would go on writing to files that no longer exist."""


def watch_files(folder: DataFolder) -> None:
    """Called as the site starts. This thread's connection stays open, so SQLite never removes its log."""
    if connection.vendor == "sqlite":
        Installation.objects.exists()
        _inodes.update({file: _inode(file) for file in folder.database_files[:2]})


def require_files() -> None:
    global _reported_missing
    missing = next((file for file, inode in _inodes.items() if _inode(file) != inode), None)
    if missing is not None and not _reported_missing:
        logger.error("%s is gone. Put it back, or stop the site and restore a backup.", missing)
    _reported_missing = missing is not None
    if missing is not None:
        raise DataGone("the site's database file is gone")


def require_health() -> None:
    """Raises a database error if a move could not be stored now."""
    global _last_written
    require_files()
    if connection.vendor == "sqlite" and shutil.disk_usage(settings.DATA_DIR).free < _PROBE_BYTES:
        raise OperationalError("the disk is full")
    if time.monotonic() - _last_written < _PROBE_SECONDS:
        Installation.objects.exists()
    else:
        Installation.objects.update(filler=secrets.token_hex(_PROBE_BYTES // 2))
        _last_written = time.monotonic()


@receiver(got_request_exception)
def _write_again_next_time(**_: object) -> None:
    global _last_written
    _last_written = -math.inf


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None
