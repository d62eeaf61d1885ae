"""`astrolabio referee`, `galaxy` and `odds`. Every command of Astrolabio loads this, so it imports little."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from astrolabio.forum.markup.writers import Format

app = typer.Typer()


class Language(StrEnum):
    ES = auto()
    EN = auto()


_Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
_Force = Annotated[bool, typer.Option("--force", help="Replace files that exist. Inputs never are.")]
_Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice. By default, a new one.")]
_Reports = Annotated[
    Path | None, typer.Option(help="Write the news and each empire's report in this folder.")
]
_Format = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Of the news and the reports.")
]
_Language = Annotated[
    Language | None,
    typer.Option(case_sensitive=False, help="By default, that of the orders or of the system."),
]
_Pack = Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="A folder of content files.")]


@app.command()
def referee(
    position: Annotated[Path, typer.Argument(help="The galaxy when orders open, as TOML.")],
    orders: Annotated[Path, typer.Argument(help="Every empire's orders, as the players wrote them.")],
    seed: _Seed = None,
    next_position: Annotated[
        Path | None, typer.Option("--next", help="Write the next position here.")
    ] = None,
    reports: _Reports = None,
    markup: _Format = Format.PLAIN,
    check: Annotated[bool, typer.Option("--check", help="Only show how the orders are understood.")] = False,
    language: _Language = None,
    pack: _Pack = None,
    force: _Force = False,
    as_json: _Json = False,
) -> None:
    """Resolve a turn of Imperios Alienígenas from files, for a game that is played on a forum."""
    from astrolabio.games.imperios.referee import console

    outputs = console.Outputs(next_position, reports, markup, force)
    console.Console(language, pack).referee(position, orders, seed, outputs, check, as_json)


@app.command()
def galaxy(
    position: Annotated[Path, typer.Argument(help="Write the first position here.")],
    empires: Annotated[
        list[str] | None,
        typer.Argument(help='Each is NAME or NAME=RACE: Vorlak=Horda, "Zhurn=Flota +1, Ciencia +1".'),
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=2, max=12, help="Add empires with any name, up to this.")
    ] = None,
    factions: Annotated[int | None, typer.Option(help="Neighbours in the list play together.")] = None,
    turn_limit: Annotated[int, typer.Option(min=0, help="0 plays until one side is left.")] = 20,
    stack_alliances: Annotated[bool, typer.Option(help="Whether alliances of one type add up.")] = True,
    balanced: Annotated[
        bool, typer.Option("--balanced", help="Price the races and balance the galaxy, as a table does.")
    ] = False,
    design: Annotated[
        bool, typer.Option("--design", help="Start at turn 0, whose orders are races.")
    ] = False,
    seed: _Seed = None,
    reports: _Reports = None,
    markup: _Format = Format.PLAIN,
    language: _Language = None,
    pack: _Pack = None,
    force: _Force = False,
) -> None:
    """Make a new galaxy's position for `astrolabio referee`."""
    from astrolabio.games.imperios.referee import console

    named = empires or []
    options = {
        "factions": factions,
        "turn_limit": turn_limit or None,
        "alliances_stack": stack_alliances,
        "balanced": balanced,
    }
    outputs = console.Outputs(position, reports, markup, force)
    console.Console(language, pack).galaxy(
        named + [""] * ((players or 0) - len(named)), options, design, seed, outputs
    )


def whole_number(typed: str) -> int:
    try:
        return int(str(typed).replace("−", "-").replace("–", "-"))
    except ValueError:
        raise typer.BadParameter(f"{typed!r} is not a whole number, such as 2 or -1.") from None


# So that "-1" is a number and not an option.
@app.command(context_settings={"ignore_unknown_options": True})
def odds(
    modifier: Annotated[int, typer.Argument(parser=whole_number, help="The attribute plus every modifier.")],
    difficulty: Annotated[int, typer.Argument(parser=whole_number)],
    language: _Language = None,
    as_json: _Json = False,
) -> None:
    """Print the exact chances of a roll of four FUDGE dice."""
    from astrolabio.games.imperios.referee import console

    console.Console(language).odds(modifier, difficulty, as_json)
