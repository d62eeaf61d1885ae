"""`astrolabio simulate`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from astrolabio.cli.output import CHECK_FAILED, JsonFlag, print_json, reject
from astrolabio.engine import ContentError, Refusal
from astrolabio.engine.registry import HEURISTIC, find_preset, load_game
from astrolabio.engine.words import plain_voice
from astrolabio.lab import simulation


def simulate(
    game: Annotated[str, typer.Argument(help="A game's id, as `astrolabio games` lists them.")],
    players: Annotated[int | None, typer.Option(help="Seats. By default, the game's usual number.")] = None,
    matches: Annotated[int, typer.Option(min=1)] = 100,
    bots: Annotated[str, typer.Option(help="Bots, by commas: repeated to fill the seats.")] = HEURISTIC,
    seed: int = 0,
    workers: Annotated[int, typer.Option(min=1, help="Processes. The results do not depend on it.")] = 1,
    preset: Annotated[str | None, typer.Option(help="Play with this preset's options.")] = None,
    pack: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A folder of content files.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(file_okay=False, help="Write each match's record here.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play matches between bots and count how they end."""
    voice = plain_voice()
    try:
        rules = load_game(game, pack)
        voice = rules.voice("en")
        chosen = find_preset(rules, preset) if preset else rules.presets[0]
        if save is not None:
            save.mkdir(parents=True, exist_ok=True)
        job = simulation.Job(
            game=game,
            players=chosen.players if players is None else players,
            matches=matches,
            bots=tuple(name.strip() for name in bots.split(",")),
            seed=seed,
            options=dict(chosen.options) if preset else {},
            pack=pack,
            save=save,
        )
        simulation.check(job)
    except Refusal as refusal:
        reject(voice.explain(refusal))
    except (ContentError, OSError) as error:
        reject(str(error))
    summary = simulation.simulate(job, workers)
    if as_json:
        print_json(summary)
    else:
        _print_summary(summary)
    if summary.finished < summary.matches:
        raise typer.Exit(CHECK_FAILED)


def _print_summary(summary: simulation.Summary) -> None:
    console = Console(highlight=False)
    console.print(
        f"{summary.finished} of {summary.matches} matches finished: "
        f"{summary.decisions:,} decisions in {summary.seconds:.1f} s"
    )
    by_seat = {str(seat): wins for seat, wins in enumerate(summary.wins_by_seat)}
    for heading, unit, counts in (
        ("seat", "wins", by_seat),
        ("bot", "wins", summary.wins_by_bot),
        ("ending", "matches", summary.endings),
    ):
        table = Table(heading, unit, "share", box=None)
        for name, count in counts.items():
            table.add_row(name, f"{count:.6g}", f"{count / summary.matches:.1%}")
        console.print("", table)
