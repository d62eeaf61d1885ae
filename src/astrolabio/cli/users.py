"""`astrolabio user`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from astrolabio.cli.output import reject
from astrolabio.cli.site import DataOption, site
from astrolabio.engine import Refusal

if TYPE_CHECKING:
    from astrolabio.tables.models import Person

app = typer.Typer(help="Look after the site's accounts.", no_args_is_help=True)


@app.command()
def add(name: str, data: DataOption = None) -> None:
    """Open an account and print an API token for it. `user reset` then gives it a password."""
    with site(data, create=True):
        from astrolabio.tables.people import accounts, tokens
        from astrolabio.tables.refusals import table_voice

        try:
            typer.echo(tokens.issue(accounts.register(name, None), "astrolabio user add"))
        except Refusal as refusal:
            reject(table_voice("en").explain(refusal))


@app.command()
def reset(name: str, data: DataOption = None) -> None:
    """Print a link with which that account chooses a new password. It works once, for three days."""
    with _account(name, data, signs=True) as person:
        from django.conf import settings
        from django.urls import reverse

        from astrolabio.tables.people.accounts import reset_code

        if not settings.SITE_URL:
            typer.echo("Put the site's own address before this:", err=True)
        typer.echo(settings.SITE_URL + reverse("reset", args=[reset_code(person)]))


@app.command()
def admin(name: str, revoke: bool = False, data: DataOption = None) -> None:
    """Make that account an admin, who can ban people and invite them."""
    with _account(name, data) as person:
        from astrolabio.tables.people.accounts import set_admin

        set_admin(person, not revoke)


@app.command()
def ban(name: str, lift: bool = False, data: DataOption = None) -> None:
    """Ban that account. Bots take its seats."""
    with _account(name, data) as person:
        from astrolabio.tables.club.moderation.measures import Kind, take

        take(None, Kind.READMIT if lift else Kind.BAN, person)


@contextmanager
def _account(name: str, data: Path | None, *, signs: bool = False) -> Iterator["Person"]:
    """A command that `signs` a link needs the secret key with which the site will check it."""
    with site(data) as (_, key):
        from astrolabio.tables.people.naming import account_named
        from astrolabio.tables.upkeep.identity import require_own_key

        if signs:
            require_own_key(key)
        yield account_named(name) or reject(f"there is no account called {name!r}")
