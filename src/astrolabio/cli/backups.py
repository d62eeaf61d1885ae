"""`astrolabio backup` and `astrolabio restore`."""

from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import reject
from astrolabio.cli.site import DataOption, site

File = Annotated[Path, typer.Argument(dir_okay=False)]


def backup(
    file: File,
    data: DataOption = None,
    force: Annotated[bool, typer.Option(help="Replace the file.")] = False,
) -> None:
    """Write all of a site to one file, while it runs if need be. The file holds every secret."""
    if file.exists() and not force:
        reject(f"{file} already exists. Choose another name, or add --force.")
    if not file.parent.is_dir():
        reject(f"there is no folder {file.parent}")
    with site(data, create=False, migrate=False):
        from astrolabio.tables.upkeep import backups, schema

        schema.is_behind()
        backups.back_up(file)
    typer.echo(f"The site is saved in {file}")


def restore(
    file: File,
    data: DataOption = None,
    force: Annotated[bool, typer.Option(help="Replace a site that is there, after backing it up.")] = False,
) -> None:
    """Put a backup's site in the data folder, or in the database of DATABASE_URL. Stop the site first."""
    if not file.is_file():
        reject(f"there is no file {file}")
    with site(data) as folder:
        from astrolabio.tables.models import Person
        from astrolabio.tables.upkeep import backups
        from astrolabio.web.server.boot import safety_backup

        if Person.objects.exists():
            if not force:
                reject("there is already a site there. Add --force to replace it; it is backed up first.")
            typer.echo(f"The site that was there is saved in {safety_backup(folder, 'restore')}")
        try:
            backups.restore(file)
        except backups.NotABackup as error:
            reject(f"{file} is not a whole backup of Astrolabio: {error}")
    typer.echo(f"The site is restored from {file}")
