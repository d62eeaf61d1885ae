"""The `astrolabio` command. It exits with 0, with 1 when a check fails, and with 2 on bad input."""

import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Annotated

import typer

from astrolabio.cli import backups, games, schema, serve, simulate, status, users, verify, votes
from astrolabio.cli.output import BAD_INPUT, tell
from astrolabio.cli.usage import Command, Group
from astrolabio.engine import ContentError
from astrolabio.engine.registry import installed_games
from astrolabio.engine.words import WordsError
from astrolabio.tables.upkeep.speech import cause_of, say, system_voice
from astrolabio.tables.upkeep.version import installed_version

_COMMANDS: tuple[Callable[..., None], ...] = (
    serve.serve,
    status.status,
    games.games,
    simulate.simulate,
    verify.verify,
    votes.votes,
    schema.schema,
    backups.backup,
    backups.restore,
)


def build_app(wanted: str = "") -> typer.Typer:
    """The games' own commands are loaded only if the `wanted` one may be among them."""
    app = typer.Typer(
        help=say("command.astrolabio"),
        cls=Group,
        callback=_before_any_command,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in _COMMANDS:
        key = f"command.{command.__name__}"
        app.command(cls=Command, help=say(key) if system_voice().knows(key) else None)(command)
    app.add_typer(users.app, name="user")
    if wanted not in ("user", *(command.__name__ for command in _COMMANDS)):
        for game in installed_games():
            if game.commands:
                app.add_typer(resolve_name(game.commands))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"astrolabio {installed_version()}")
        raise typer.Exit


def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help=say("help.version"))
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else "")()
    # Any command can meet these: a game's own files are wrong, or the system refuses a name or a write.
    except (ContentError, WordsError, OSError, UnicodeError) as error:
        tell(f"Error: {cause_of(error)}")
        sys.exit(BAD_INPUT)
