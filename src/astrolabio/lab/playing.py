"""A worker's part: playing some of a job's matches, and counting what happens in them."""

import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any

import msgspec
from msgspec import Struct

from astrolabio.bots.rotation import next_waiting
from astrolabio.engine import Outcome
from astrolabio.engine.game import AnyGame
from astrolabio.engine.match import Match
from astrolabio.engine.registry import game_class
from astrolabio.engine.study import Study
from astrolabio.lab.intervals import Sample
from astrolabio.lab.job import Brief
from astrolabio.lab.tally import BOT, SEAT, Findings, Key, Tally

# Far beyond any real game. A match that gets here is reported as unfinished.
DECISION_LIMIT = 200_000

AnyStudy = Study[Any, Any, Any]


class MatchToSave(Struct, frozen=True):
    """A match to write to disk. It has no record if it failed while it was being set up."""

    number: int
    variant: int
    record: bytes | None
    fault: str | None


class Batch(Struct, frozen=True):
    findings: Findings
    to_save: list[MatchToSave]
    seconds: float


def decisions(match: Match, bots: Sequence[str], limit: int = DECISION_LIMIT) -> Iterator[tuple[int, Any]]:
    """Plays to the end, rotating among the waiting seats, and yields each seat and move once played."""
    seat = -1
    for _ in range(limit):
        if match.outcome is not None:
            return
        seat, move = next_waiting(match.prompt.must, seat), None
        try:
            move = match.hint(seat, bots[seat])
            match.play(seat, move)
        except Exception as error:
            doing = "was thinking" if move is None else f"played {move!r}"
            error.add_note(f"The {bots[seat]} bot in seat {seat} {doing}.")
            raise
        yield seat, move


def play_batch(brief: Brief, numbers: range) -> Batch:
    started = time.perf_counter()
    findings = Findings.none(len(brief.variants))
    to_save: list[MatchToSave] = []
    for number in numbers:
        tallies = tuple(_play(brief, number, variant, to_save) for variant in range(len(brief.variants)))
        findings += Findings.of_one_seed(tallies)
    return Batch(findings, to_save, time.perf_counter() - started)


@lru_cache(maxsize=4)
def study_of(game: str, content: bytes) -> AnyStudy:
    rules = game_class(game)
    return study_kind(rules)(rules(msgspec.json.decode(content, type=rules.content_type)))


def study_kind(rules: type[AnyGame]) -> type[AnyStudy]:
    kind: type[AnyStudy] = resolve_name(rules.study) if rules.study else Study
    return kind


def _play(brief: Brief, number: int, variant: int, to_save: list[MatchToSave]) -> Tally:
    rules, bots = brief.variants[variant], brief.bots_of(number)
    study = study_of(brief.game, rules.content)
    moves: list[list[Any]] = [[] for _ in bots]
    match, fault, tally = None, None, Tally()
    try:
        match = Match.new(study.game, brief.players, brief.seed_of(number), rules.options)
        for seat, move in decisions(match, bots, DECISION_LIMIT):
            moves[seat].append(move)
        if match.outcome is None:
            fault = f"It had not ended after {DECISION_LIMIT:,} decisions.\n"
        else:
            tally = _count(study, match.state, match.outcome, bots, moves)
    except Exception:
        fault, tally = traceback.format_exc(), Tally(crashed=1)
    if fault or brief.wants_records:
        record = None if match is None else msgspec.json.encode(match.record())
        to_save.append(MatchToSave(number, variant, record, fault))
    tally.matches, tally.decisions = 1, sum(map(len, moves))
    return tally


def _count(
    study: AnyStudy, state: Any, outcome: Outcome, bots: Sequence[str], moves: Sequence[Sequence[Any]]
) -> Tally:
    tally = Tally(endings=Counter([outcome.reason]), lengths=Counter([study.length(state)]))
    traits: dict[Key, list[bool]] = defaultdict(list)
    uses: dict[Key, list[bool]] = defaultdict(list)
    for seat, own in enumerate(moves):
        won, place = seat in outcome.winners, [(SEAT, str(seat)), (BOT, bots[seat])]
        for key in place if won else ():
            tally.wins[key] = tally.wins.get(key, 0) + Fraction(1, len(outcome.winners))
        for key in (*place, *study.traits(state, seat, own).items()):
            traits[key].append(won)
        used = [key for move in own for key in study.uses(move)]
        tally.times_used.update(used)
        for key in set(used):
            uses[key].append(won)
    tally.traits, tally.uses = _shares(traits), _shares(uses)
    return tally


def _shares(wins: Mapping[Key, Sequence[bool]]) -> dict[Key, Sample]:
    return {key: _share(sum(seats), len(seats)) for key, seats in wins.items()}


@lru_cache(maxsize=512)
def _share(winners: int, seats: int) -> Sample:
    # Whole numbers add up much faster than fractions.
    return Sample.of(Fraction(winners, seats) if winners % seats else winners // seats)
