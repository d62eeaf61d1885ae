"""The `astrolabio` command. It exits with 0, with 1 when a check fails, and with 2 on bad input."""

import sys
from pkgutil import resolve_name
from typing import Annotated

import typer

from astrolabio.cli.output import BAD_INPUT, tell
from astrolabio.cli.usage import Command, Group
from astrolabio.engine import ContentError
from astrolabio.engine.registry import installed_games
from astrolabio.engine.words import WordsError
from astrolabio.tables.upkeep.speech import cause_of, say, system_voice
from astrolabio.tables.upkeep.version import installed_version

# Each command's module.
_COMMANDS = {
    "serve": "serve",
    "status": "status",
    "games": "games",
    "simulate": "simulate",
    "designs": "designs",
    "verify": "verify",
    "votes": "votes",
    "schema": "schema",
    "backup": "backups",
    "restore": "backups",
}


def build_app(wanted: str = "") -> typer.Typer:
    """Loading a command takes time, so the others are left out where the `wanted` one is known."""
    app = typer.Typer(
        help=say("command.astrolabio"),
        cls=Group,
        callback=_before_any_command,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
        key, command = f"command.{name}", resolve_name(f"{__name__}.{_COMMANDS[name]}:{name}")
        app.command(cls=Command, help=say(key) if system_voice().knows(key) else None)(command)
    if wanted not in _COMMANDS:
        app.add_typer(resolve_name(f"{__name__}.users:app"), name="user")
    if wanted not in ("user", *_COMMANDS):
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
