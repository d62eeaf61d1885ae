"""`astrolabio backup` and `astrolabio restore`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import reject
from astrolabio.cli.site import DataOption, django_on, site

File = Annotated[Path, typer.Argument(dir_okay=False)]


def backup(
    file: File,
    data: DataOption = None,
    force: Annotated[bool, typer.Option(help="Replace the file.")] = False,
) -> None:
    """Write all of a site to one file, while it runs if need be. The file holds every secret."""
    with site(data, migrate=False) as (folder, key):
        from astrolabio.tables.upkeep import backups

        if file.exists() and not file.is_file():
            reject(f"{file} is not an ordinary file")
        if os.path.lexists(file) and not force:
            reject(f"{file} already exists. Choose another name, or add --force.")
        if not file.parent.is_dir():
            reject(f"there is no folder {file.parent}")
        backups.require_whole_site(folder, key)
        backups.back_up(folder, key.value, file)
    typer.echo(f"The site is saved in {typer.format_filename(file)}")


def restore(
    file: File,
    data: DataOption = None,
    force: Annotated[bool, typer.Option(help="Replace a site that is there, after saving it.")] = False,
) -> None:
    """Put a backup's site in the data folder, or in the database of DATABASE_URL. Stop the site first."""
    with django_on(data) as (folder, key):
        from astrolabio.tables.upkeep import restoring

        if not file.is_file():
            reject(f"there is no file {file}")
        try:
            restoring.restore(folder, key, file, typer.echo, force=force)
        except restoring.NotABackup as error:
            reject(f"{file} is not a whole backup of Astrolabio: {error}")
    typer.echo(f"The site in {folder} is restored from {typer.format_filename(file)}")
