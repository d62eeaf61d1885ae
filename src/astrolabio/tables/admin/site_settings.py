"""The club's name and choices. Where an environment variable says otherwise, it wins."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import astrolabio
from astrolabio.engine import Refusal
from astrolabio.engine.registry import game_ids
from astrolabio.forum.text import one_line
from astrolabio.tables.limits import fitting
from astrolabio.tables.models import Chore, Registration, SiteSettings
from astrolabio.tables.models.admin import LINE_LENGTH, PATH_LENGTH, SITE_NAME_LENGTH
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.prepared import first, prepared

# The site serves files from these, and a backup holds every secret.
_PROGRAM_FOLDERS = (Path(astrolabio.__file__).resolve().parent, Path(sys.prefix).resolve() / "lib")


def current() -> SiteSettings:
    return first(_rows()) or SiteSettings()


def registration() -> Registration:
    return Registration(settings.REGISTRATION or current().registration)


def backup_folder() -> Path:
    return Path(settings.BACKUP_FOLDER or current().backup_folder or usual_backup_folder())


def usual_backup_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def store(**fields: object) -> None:
    SiteSettings.objects.update_or_create(pk=1, defaults=fields)


def set_identity(name: str, contact: str, forum: str) -> None:
    store(
        name=fitting(name, SITE_NAME_LENGTH, one_line),
        contact=fitting(contact, LINE_LENGTH, one_line),
        forum=fitting(forum, LINE_LENGTH, _checked_link),
    )


def set_offered_games(offered: Iterable[str]) -> None:
    """Tables of the other games play on."""
    withheld = set(game_ids()) - set(offered)
    if withheld == set(game_ids()):
        raise Refusal(Why.NO_GAME_OFFERED)
    store(withheld_games=sorted(withheld))


def set_registration(wanted: str) -> None:
    if wanted in Registration.values:
        store(registration=wanted)


@transaction.atomic
def set_backup_folder(typed: str) -> None:
    """A backup that had failed is tried again at once."""
    # Windows copies a path between quotes.
    folder = fitting(typed, PATH_LENGTH, lambda text: text.strip().strip('"'))
    if folder and folder != current().backup_folder:
        _require_usable(Path(folder))
    store(backup_folder=folder)
    Chore.objects.filter(name=Chore.Name.BACKUP).exclude(failure="").update(not_before=timezone.now())


@prepared
def _rows() -> QuerySet[SiteSettings]:
    return SiteSettings.objects.all()


def _checked_link(typed: str) -> str:
    link = typed.strip()
    if not link:
        return ""
    link = link if "://" in link else f"https://{link}"
    try:
        URLValidator(["http", "https"])(one_line(link))
    except ValidationError as error:
        raise Refusal(Why.BAD_LINK) from error
    return one_line(link)


def _require_usable(folder: Path) -> None:
    try:
        if not folder.is_absolute() or any(map(folder.resolve().is_relative_to, _PROGRAM_FOLDERS)):
            raise Refusal(Why.BAD_BACKUP_FOLDER)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, ValueError) as error:
        raise Refusal(Why.BACKUP_FOLDER_UNWRITABLE, folder=one_line(str(folder))) from error
