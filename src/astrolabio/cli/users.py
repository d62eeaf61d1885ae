"""`astrolabio user`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table

from astrolabio.cli.output import JsonFlag, print_json, reject
from astrolabio.cli.site import DataOption, site
from astrolabio.cli.usage import Command, Group
from astrolabio.engine import Refusal
from astrolabio.tables.upkeep.speech import say, system_voice

if TYPE_CHECKING:
    from astrolabio.tables.models import Person

app = typer.Typer(help=say("command.user"), cls=Group, no_args_is_help=True)

Name = Annotated[str, typer.Argument(help=say("help.name"))]


@app.command(help=say("command.user.add"), cls=Command)
def add(name: Name, data: DataOption = None) -> None:
    with site(data, create=True):
        from astrolabio.tables.people import accounts, tokens

        try:
            typer.echo(tokens.issue(accounts.register(name, None), "astrolabio user add"))
        except Refusal as refusal:
            reject(system_voice().explain(refusal))


@app.command(help=say("command.user.reset"), cls=Command)
def reset(name: Name, data: DataOption = None) -> None:
    with _account(name, data, signs=True) as person:
        from django.conf import settings
        from django.urls import reverse

        from astrolabio.tables.people.accounts import reset_code

        if not settings.SITE_URL:
            typer.echo(say("user.before_link"), err=True)
        typer.echo(settings.SITE_URL + reverse("reset", args=[reset_code(person)]))


@app.command(help=say("command.user.admin"), cls=Command)
def admin(
    name: Name,
    revoke: Annotated[bool, typer.Option(help=say("help.revoke"))] = False,
    data: DataOption = None,
) -> None:
    with _account(name, data) as person:
        from astrolabio.tables.people.accounts import set_admin

        set_admin(person, not revoke)


@app.command(help=say("command.user.ban"), cls=Command)
def ban(
    name: Name, lift: Annotated[bool, typer.Option(help=say("help.lift"))] = False, data: DataOption = None
) -> None:
    with _account(name, data) as person:
        from astrolabio.tables.club.moderation.measures import Kind, take

        take(None, Kind.READMIT if lift else Kind.BAN, person)


@app.command("list", help=say("command.user.list"), cls=Command)
def list_people(
    guests: Annotated[bool, typer.Option("--guests", help=say("help.guests"))] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    with site(data):
        from astrolabio.tables.models import Person

        people = Person.objects.filter(merged_into=None).order_by("pk")
        listed = [(one.name, one.joined, _marks(one)) for one in people if guests or not one.is_guest]
    if as_json:
        print_json([{"name": name, "joined": joined, **marks} for name, joined, marks in listed])
        return
    table = Table(say("user.name"), say("user.joined"), "", box=None)
    for name, joined, marks in listed:
        table.add_row(
            name, f"{joined:%Y-%m-%d}", ", ".join(say(f"user.{one}") for one in marks if marks[one])
        )
    Console(markup=False, emoji=False, highlight=False).print(table)


def _marks(person: "Person") -> dict[str, bool]:
    return {"admin": person.is_admin, "guest": person.is_guest, "banned": not person.is_active}


@contextmanager
def _account(name: str, data: Path | None, *, signs: bool = False) -> Iterator["Person"]:
    """A command that `signs` a link needs the secret key with which the site will check it."""
    with site(data) as (_, key):
        from astrolabio.tables.people.naming import account_named
        from astrolabio.tables.upkeep.identity import require_own_key

        if signs:
            require_own_key(key)
        yield account_named(name) or reject(say("user.unknown", name=repr(name)))
