"""`astrolabio designs`."""

from math import comb
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from astrolabio.cli.output import JsonFlag, print_json, reject
from astrolabio.engine import Refusal
from astrolabio.engine.registry import load_game
from astrolabio.engine.words import plain_voice
from astrolabio.lab.designs import Arena, duels_of_a_pair, rate_of, ready_rates, strongest_design
from astrolabio.lab.playing import study_kind
from astrolabio.lab.report.sections import percent


def designs(
    game: Annotated[str, typer.Argument(help="A game's id, as `astrolabio games` lists them.")],
    search: Annotated[int, typer.Option(min=1, max=10**6, help="Duels spent on the search.")] = 1_500,
    matches: Annotated[int, typer.Option(min=1, max=10**6, help="Duels behind each win rate.")] = 400,
    seed: int = 0,
    pack: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A folder of content files.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Search for the strongest design, such as a race, and measure it and the ready ones in duels."""
    try:
        rules = load_game(game, pack)
    except Refusal as refusal:
        reject(plain_voice().explain(refusal))
    study = study_kind(type(rules))(rules)
    if not (count := len(study.ready_designs())):
        reject(f"The players of {rules.name} design nothing.")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        total = search + matches + comb(count, 2) * duels_of_a_pair(matches, count)
        task = progress.add_task("Duels", total=total)
        arena = Arena(study, seed, lambda: progress.advance(task))
        if (best := strongest_design(arena, search)) is None:
            reject("No legal design was found. Check the limits on designs.")
        rate = rate_of(arena.against_the_ready(best, matches))
        ready = ready_rates(arena, matches)
    if as_json:
        rates = {name: each._asdict() for name, each in ready.items()}
        print_json({"strongest": best.levels, "wins": rate._asdict(), "ready": rates, "duels": arena.duels})
        return
    levels = ", ".join(f"{part} {level:+d}" for part, level in best.levels.items() if level)
    typer.echo(f"The strongest design found: {levels or 'all at 0'}")
    typer.echo(f"It wins {percent(rate)} of {matches} new duels against the ready ones.")
    for name, each in ready.items():
        typer.echo(f"{name} wins {percent(each)} against the other ready ones.")
