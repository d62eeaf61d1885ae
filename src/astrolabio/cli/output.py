"""What the commands share: JSON on standard output, and errors on standard error."""

from datetime import datetime
from typing import Annotated, NoReturn

import msgspec
import typer

from astrolabio.tables.upkeep.speech import say

CHECK_FAILED = 1
BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help=say("help.json"))]


def print_json(value: object) -> None:
    typer.echo(msgspec.json.format(msgspec.json.encode(value)))


def local_time(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M %Z}"


def tell(news: str) -> None:
    """On standard error, which leaves standard output to what a program reads."""
    typer.echo(news, err=True)


def reject(cause: str) -> NoReturn:
    tell(f"Error: {cause}")
    raise typer.Exit(BAD_INPUT)
