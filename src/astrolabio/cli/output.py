"""What the commands share: JSON on standard output, and errors on standard error."""

from typing import Annotated, NoReturn

import msgspec
import typer

CHECK_FAILED = 1
BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def print_json(value: object) -> None:
    typer.echo(msgspec.json.format(msgspec.json.encode(value)))


def reject(cause: str) -> NoReturn:
    typer.echo(f"Error: {cause}", err=True)
    raise typer.Exit(BAD_INPUT)
