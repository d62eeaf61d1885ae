"""`astrolabio user`."""

import typer

from astrolabio.cli.output import reject
from astrolabio.cli.site import DataOption, open_site

app = typer.Typer(help="Look after the site's accounts.", no_args_is_help=True)


@app.command()
def reset(name: str, data: DataOption = None) -> None:
    """Print a link with which that account chooses a new password. It works once, for three days."""
    open_site(data)

    from django.conf import settings
    from django.urls import reverse

    from astrolabio.tables import people

    person = people.account_named(name)
    if person is None:
        reject(f"there is no account called {name!r}")
    if not settings.SITE_URL:
        typer.echo("Put the site's own address before this:", err=True)
    typer.echo(settings.SITE_URL + reverse("reset", args=[people.reset_code(person)]))
