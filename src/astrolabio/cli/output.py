"""What the commands share: JSON on standard output, and errors on standard error."""

from typing import Annotated, NoReturn

import msgspec
import typer

CHECK_FAILED = 1
BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def print_json(value: object) -> None:
    typer.echo(msgspec.json.format(msgspec.json.encode(value)))


def tell(news: str) -> None:
    """On standard error, which leaves standard output to what a program reads."""
    typer.echo(news, err=True)


def reject(cause: str) -> NoReturn:
    tell(f"Error: {cause}")
    raise typer.Exit(BAD_INPUT)
