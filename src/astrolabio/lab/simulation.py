"""Playing many matches between bots."""

import multiprocessing
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from astrolabio.engine import Outcome
from astrolabio.engine.match import Match
from astrolabio.engine.referee import read_options
from astrolabio.engine.registry import find_bot, load_game

# Far beyond any real game. A match that gets here is reported as unfinished.
DECISION_LIMIT = 200_000


class Job(Struct, frozen=True, kw_only=True):
    game: str
    players: int
    matches: int
    bots: tuple[str, ...]
    seed: int
    options: dict[str, Any] = {}
    pack: Path | None = None
    save: Path | None = None


class Result(Struct, frozen=True):
    bots: tuple[str, ...]
    decisions: int
    outcome: Outcome | None


class Summary(Struct, frozen=True, kw_only=True):
    matches: int
    finished: int
    decisions: int
    seconds: float
    wins_by_seat: list[float]
    wins_by_bot: dict[str, float]
    endings: dict[str, int]


def check(job: Job) -> None:
    """Raises `Refusal` for a job that cannot start."""
    for bot in job.bots:
        find_bot(bot)
    _new_match(job, 0)


def simulate(job: Job, workers: int = 1) -> Summary:
    """The same job gives the same summary, `seconds` apart, with any number of workers."""
    started = time.perf_counter()
    decisions = 0
    by_seat = [Fraction(0)] * job.players
    by_bot = dict.fromkeys(job.bots, Fraction(0))
    endings: Counter[str] = Counter()
    for result in _results(job, workers):
        decisions += result.decisions
        if result.outcome is not None:
            endings[result.outcome.reason] += 1
            for seat in result.outcome.winners:
                share = Fraction(1, len(result.outcome.winners))
                by_seat[seat] += share
                by_bot[result.bots[seat]] += share
    return Summary(
        matches=job.matches,
        finished=endings.total(),
        decisions=decisions,
        seconds=round(time.perf_counter() - started, 3),
        wins_by_seat=[float(wins) for wins in by_seat],
        wins_by_bot={bot: float(wins) for bot, wins in by_bot.items()},
        endings=dict(sorted(endings.items())),
    )


def play_out(match: Match, bots: Sequence[str], limit: int = DECISION_LIMIT) -> int:
    """Plays to the end, rotating among the waiting seats, and counts the decisions."""
    decisions, seat = 0, -1
    while match.outcome is None and decisions < limit:
        seat = next_waiting(match.prompt.must, seat)
        match.play(seat, match.hint(seat, bots[seat]))
        decisions += 1
    return decisions


def next_waiting(waiting: Sequence[int], last: int) -> int:
    return min((seat for seat in waiting if seat > last), default=min(waiting))


def _results(job: Job, workers: int) -> Iterator[Result]:
    play = partial(_play_one, job)
    if workers == 1:
        yield from map(play, range(job.matches))
        return
    with multiprocessing.get_context("spawn").Pool(workers) as pool:
        yield from pool.imap_unordered(play, range(job.matches))


def _new_match(job: Job, number: int) -> Match:
    game = load_game(job.game, job.pack)
    options = game.among_bots(read_options(game, job.players, job.options))
    return Match.new(game, job.players, f"{job.seed}/{number}", options)


def _play_one(job: Job, number: int) -> Result:
    bots = tuple(job.bots[(seat + number) % len(job.bots)] for seat in range(job.players))
    match = _new_match(job, number)
    try:
        decisions = play_out(match, bots)
    except Exception as error:
        error.add_note(f"in match {number} of {job.game}, whose seed is '{job.seed}/{number}'")
        raise
    if job.save is not None:
        file = job.save / f"{job.game}-{job.seed}-{number:05}.json"
        file.write_bytes(msgspec.json.encode(match.record()))
    return Result(bots, decisions, match.outcome)
