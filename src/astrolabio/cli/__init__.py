"""The `astrolabio` command. It exits with 0, with 1 when a check fails, and with 2 on bad input."""

from pkgutil import resolve_name

import typer

from astrolabio.cli import games, serve, simulate, users, verify
from astrolabio.engine.registry import installed_games


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="A referee for slow, secret-ridden space games.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (serve.serve, games.games, simulate.simulate, verify.verify):
        app.command()(command)
    app.add_typer(users.app, name="user")
    for game in installed_games():
        if game.commands:
            app.add_typer(resolve_name(game.commands))
    return app


def main() -> None:
    build_app()()
