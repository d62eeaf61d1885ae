"""`astrolabio schema`."""

from typing import Annotated

import typer

from astrolabio.cli.output import reject
from astrolabio.engine import Refusal
from astrolabio.engine.formats.schema import as_json, current_schema
from astrolabio.engine.registry import game_class
from astrolabio.engine.words import plain_voice


def schema(game: Annotated[str, typer.Argument(help="One of those that `astrolabio games` lists.")]) -> None:
    try:
        typer.echo(as_json(current_schema(game_class(game))), nl=False)
    except Refusal as refusal:
        reject(plain_voice().explain(refusal))
