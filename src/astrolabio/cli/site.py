"""What the commands that work on a site share. Django is slow to import, so they do it only when run."""

from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import reject

DataOption = Annotated[
    Path | None, typer.Option(file_okay=False, help="The folder that holds the site's data.")
]


def open_site(data: Path | None) -> Path:
    """Sets Django up, after which its models can be imported."""
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError

    from astrolabio.web.boot import boot

    try:
        return boot(data)
    except ImproperlyConfigured as error:
        reject(str(error))
    except (OSError, DatabaseError) as error:
        reject(f"cannot use the site's data: {error}")
