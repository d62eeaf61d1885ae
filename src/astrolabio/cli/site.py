"""What the commands that work on a site share. Django is slow to import, so they do it only when run."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import reject

DataOption = Annotated[
    Path | None, typer.Option(file_okay=False, help="The folder that holds the site's data.")
]


@contextmanager
def site(data: Path | None, *, create: bool = True, migrate: bool = True) -> Iterator[Path]:
    """Sets Django up, after which its models can be imported. A fault of the data ends the command."""
    from django.core.exceptions import ImproperlyConfigured
    from django.db import Error as DatabaseError

    from astrolabio.web.server import boot

    folder = boot.data_folder(data)
    if not create and not os.environ.get("DATABASE_URL") and not (folder / "astrolabio.sqlite3").exists():
        reject(f"there is no site in {folder}. Name its folder with --data.")
    try:
        boot.set_up_django(folder)

        from astrolabio.tables.limits import limits
        from astrolabio.tables.upkeep.schema import NewerData

        try:
            limits()
            if migrate and (backup := boot.bring_up_to_date(folder)):
                typer.echo(f"The database is upgraded. As it was before, it is in {backup}", err=True)
            yield folder
        except NewerData as error:
            reject(str(error))
    except ImproperlyConfigured as error:
        reject(str(error))
    except (OSError, DatabaseError, sqlite3.Error) as error:
        reject(f"cannot use the site's data: {error}")
