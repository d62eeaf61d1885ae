"""`astrolabio backup` and `astrolabio restore`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from astrolabio.cli.output import local_time, reject
from astrolabio.cli.site import DataOption, django_on, site
from astrolabio.tables.upkeep.speech import say

if TYPE_CHECKING:
    from astrolabio.tables.upkeep.backups import Contents

File = Annotated[Path, typer.Argument(dir_okay=False, help=say("help.file"))]


def backup(
    file: File,
    data: DataOption = None,
    force: Annotated[bool, typer.Option(help=say("help.backup.force"))] = False,
) -> None:
    with site(data, migrate=False) as (folder, key):
        from django.db import Error as DatabaseError

        from astrolabio.tables.upkeep import backups, daily_backups, schema

        if file.exists() and not file.is_file():
            reject(say("backup.not_a_file", file=file))
        if os.path.lexists(file) and not force:
            reject(say("backup.exists", file=file))
        if not file.parent.is_dir():
            reject(say("backup.no_folder", folder=file.parent))
        backups.require_whole_site(folder, key)
        contents = backups.back_up(folder, key.value, file)
        # The file is whole even if the site's own disk is too full to take a note of it.
        with suppress(DatabaseError):
            if contents.made is not None and not schema.is_behind():
                daily_backups.note(file, contents.made)
    typer.echo(say("backup.done", file=typer.format_filename(file)))
    _describe(contents)


def restore(
    file: File,
    data: DataOption = None,
    force: Annotated[bool, typer.Option(help=say("help.restore.force"))] = False,
) -> None:
    with django_on(data) as (folder, key):
        from astrolabio.tables.upkeep import restoring

        if not file.is_file():
            reject(say("restore.no_file", file=file))
        try:
            contents = restoring.restore(folder, key, file, typer.echo, force=force)
        except restoring.NotABackup as error:
            reject(say("restore.not_a_backup", file=file, cause=error))
    typer.echo(say("restore.done", folder=folder, file=typer.format_filename(file)))
    _describe(contents)


def _describe(contents: "Contents") -> None:
    typer.echo(say("backup.holds", people=contents.people, tables=contents.tables, packs=contents.pack_files))
    if contents.made is None:
        typer.echo(say("backup.undated"))
    else:
        typer.echo(say("backup.made", made=local_time(contents.made), version=contents.version))
