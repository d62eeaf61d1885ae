"""`astrolabio verify`."""

from pathlib import Path
from typing import Annotated

import typer

from astrolabio.cli.output import CHECK_FAILED, JsonFlag, print_json, reject
from astrolabio.engine.records.verify import NotAHash, NotARecord, Verdict, read_hash, verify_json


def verify(
    record: Annotated[Path, typer.Argument(help="A record, from a finished table or `simulate --save`.")],
    seed_hash: Annotated[
        str, typer.Option(help="The hash that the table posted at the start. The seed must give it.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    try:
        result = verify_json(record.read_bytes(), published_hash=read_hash(seed_hash))
    except NotAHash as error:
        reject(f"--seed-hash: {error}")
    except OSError as error:
        reject(f"cannot read {record}: {error.strerror}")
    except NotARecord as error:
        reject(f"{record} is not a record: {error}")
    if as_json:
        print_json(result)
    else:
        typer.echo(f"{result.verdict}: {result.detail} {result.cause}".rstrip())
    if result.verdict is not Verdict.OK:
        raise typer.Exit(CHECK_FAILED)
