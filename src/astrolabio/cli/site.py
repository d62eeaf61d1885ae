"""What the commands that work on a site share. Django is slow to import, so they do it only when run."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import reject, tell
from astrolabio.tables.upkeep.folder import DataFolder, Key, SiteError
from astrolabio.tables.upkeep.speech import cause_of, say

DataOption = Annotated[Path | None, typer.Option(file_okay=False, help=say("help.data"))]


@contextmanager
def django_on(data: Path | None) -> Iterator[tuple[DataFolder, Key]]:
    """Sets Django up, after which its models can be imported. A fault of the data ends the command."""
    from django.core.exceptions import ImproperlyConfigured
    from django.db import Error as DatabaseError

    from astrolabio.web.server import boot

    folder = DataFolder(boot.data_folder(data))
    try:
        key = boot.set_up_django(folder.path)

        from astrolabio.tables.limits import limits

        limits()
        yield folder, key
    except (ImproperlyConfigured, SiteError) as error:
        reject(str(error))
    except (OSError, DatabaseError, sqlite3.Error, UnicodeError) as error:
        reject(say("data.unusable", cause=cause_of(error)))


@contextmanager
def site(
    data: Path | None, *, create: bool = False, migrate: bool = True
) -> Iterator[tuple[DataFolder, Key]]:
    """A site that is there, or that may be created. No backup is restored over it meanwhile."""
    with django_on(data) as (folder, key), folder.in_use() if folder.lock_file.exists() else nullcontext():
        from astrolabio.tables.upkeep import identity, opening

        if migrate:
            opening.open_site(folder, key, tell, create=create)
        elif not identity.find_site(folder):
            raise opening.no_site(folder)
        yield folder, key
