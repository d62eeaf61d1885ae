"""`astrolabio simulate`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from astrolabio.cli.output import CHECK_FAILED, JsonFlag, print_json, reject
from astrolabio.engine import ContentError, Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import HEURISTIC, find_preset, load_game
from astrolabio.engine.words import WordsError, plain_voice
from astrolabio.lab import report as reports
from astrolabio.lab.crews import NoCluster
from astrolabio.lab.job import Job, Variant
from astrolabio.lab.report.terminal import print_findings
from astrolabio.lab.simulation import Run, WorkLost

INTERRUPTED = 130
CRASHES = Path("astrolabio-crashes")

_RULES, _WORK, _OUTPUT = "Rules", "Workers", "Output"


def _folder(panel: str, text: str, *, exists: bool = False) -> Any:
    return typer.Option(exists=exists, file_okay=False, help=text, rich_help_panel=panel)


def _settings(text: str) -> Any:
    return typer.Option(metavar="NAME=VALUE", help=f"{text} May be repeated.", rich_help_panel=_RULES)


def simulate(
    game: Annotated[str, typer.Argument(help="A game's id, as `astrolabio games` lists them.")],
    players: Annotated[int | None, typer.Option(help="Seats. By default, the game's usual number.")] = None,
    matches: Annotated[int, typer.Option(min=1, max=10**9)] = 100,
    bots: Annotated[
        str, typer.Option(help="random, heuristic or search, by commas: repeated to fill the seats.")
    ] = HEURISTIC,
    seed: int = 0,
    first: Annotated[int, typer.Option(min=0, max=10**12, help="The number of the first match.")] = 0,
    preset: Annotated[
        str | None, typer.Option(help="Start from this preset's options.", rich_help_panel=_RULES)
    ] = None,
    option: Annotated[list[str] | None, _settings("A table option.")] = None,
    pack: Annotated[Path | None, _folder(_RULES, "A folder of content files.", exists=True)] = None,
    versus: Annotated[list[str] | None, _settings("Play each seed again with this option changed.")] = None,
    versus_pack: Annotated[
        Path | None, _folder(_RULES, "Play each seed again with this pack instead.", exists=True)
    ] = None,
    workers: Annotated[
        int,
        typer.Option(
            min=1, max=1_000, help="Processes. The results do not depend on it.", rich_help_panel=_WORK
        ),
    ] = 1,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler.", rich_help_panel=_WORK)
    ] = None,
    save: Annotated[Path | None, _folder(_OUTPUT, "Write each match's record here.")] = None,
    crashes: Annotated[
        Path | None, _folder(_OUTPUT, f"Write failed matches here. By default, --save or else {CRASHES}.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write an HTML report.", rich_help_panel=_OUTPUT)
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a report or records that exist.", rich_help_panel=_OUTPUT)
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    if cluster is not None and workers > 1:
        reject("--workers starts local processes, and --cluster uses the scheduler's: give only one")
    voice = plain_voice()
    try:
        rules = load_game(game, pack)
        voice = rules.voice("en")
        chosen = find_preset(rules, preset) if preset else rules.presets[0]
        options = {**(chosen.options if preset else {}), **_read_options(rules, option or ())}
        other = Variant(options | _read_options(rules, versus or ()), versus_pack or pack)
        job = Job(
            game=game,
            players=chosen.players if players is None else players,
            matches=matches,
            bots=tuple(name.strip() for name in bots.split(",")),
            seed=seed,
            first=first,
            options=options,
            pack=pack,
            versus=other if versus or versus_pack else None,
            save=save,
            crashes=crashes or save or CRASHES,
        )
        run = Run(job)
        # Better to find out now than after hours of play.
        if not force and (taken := _would_replace(job, report)):
            reject(f"{taken} already exists. Choose another name, or add --force.")
        for folder in filter(None, (save, report and report.parent)):
            folder.mkdir(parents=True, exist_ok=True)
        if report is not None and report.exists():
            report.open("a").close()
    except Refusal as refusal:
        reject(voice.explain(refusal))
    except (ContentError, WordsError, OSError) as error:
        reject(str(error))
    status = _play(run, workers, cluster)
    if as_json:
        print_json(run.summary())
    else:
        print_findings(run, Console(highlight=False, markup=False))
    _write_report(run, report)
    raise typer.Exit(status)


def _would_replace(job: Job, report: Path | None) -> Path | None:
    if report is not None and report.is_file():
        return report
    for file in sorted(job.save.iterdir()) if job.save and job.save.is_dir() else ():
        found = re.fullmatch(rf"{re.escape(job.game)}-{job.seed}-(\d+)(-versus)?\.json", file.name)
        if found and job.first <= int(found[1]) < job.first + job.matches:
            return file
    return None


def _read_options(game: AnyGame, settings: Sequence[str]) -> dict[str, Any]:
    known = game.options_type.__struct_fields__
    options = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals or name not in known:
            reject(f"“{setting}” is not NAME=VALUE with one of this game's options: {', '.join(known)}")
        options[name] = _read_value(text)
    return options


def _read_value(text: str) -> Any:
    """JSON, or else a bare word, or a list of them in brackets."""
    try:
        return json.loads("null" if text.lower() == "none" else text.lower())
    except RecursionError:
        reject("an option's value is nested too deeply")
    except ValueError:
        is_list = text.startswith("[") and text.endswith("]")
        return [item.strip() for item in text[1:-1].split(",")] if is_list else text


def _play(run: Run, workers: int, cluster: str | None) -> int:
    """Plays with a progress bar on a terminal, and returns the exit status."""
    errors, status = Console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
            bar = progress.add_task(run.job.game, total=run.job.matches)
            run.play(workers, cluster, lambda: progress.update(bar, completed=run.played))
    except NoCluster as error:
        reject(str(error))
    except KeyboardInterrupt:
        typer.echo(f"Interrupted after {run.played} of {run.job.matches} matches.", err=True)
        status = INTERRUPTED
    except (WorkLost, OSError) as error:
        typer.echo(f"Error: stopped after {run.played} of {run.job.matches} matches: {error}", err=True)
        status = CHECK_FAILED
    if run.failed:
        typer.echo("\n".join([f"Matches that crashed or never ended: {run.failed}", *run.faults]), err=True)
    return CHECK_FAILED if run.failed else status


def _write_report(run: Run, file: Path | None) -> None:
    if file is None:
        return
    try:
        file.write_text(reports.html(run), encoding="utf-8")
    except OSError as error:
        reject(f"cannot write {file}: {error.strerror}")
