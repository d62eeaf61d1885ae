"""A comparison played a moment at a time, with its findings kept as text in between."""

import os
import sys
import time
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import msgspec
from msgspec import Struct

from astrolabio.lab.bounds import OutOfTime, bounded
from astrolabio.lab.intervals import Sample
from astrolabio.lab.job import Brief
from astrolabio.lab.playing import play_batch
from astrolabio.lab.tally import Findings, Key, Tally

# Short enough for stopping to feel immediate, and for everybody to get their turn.
INSTALMENT_SECONDS = 1.0
MOST_SECONDS = 30
# Below the bots that people are waiting for.
_NICENESS = 15

# Each key's count, and its two sums as fractions, such as "7/3".
_KeptSamples = list[tuple[Key, int, str, str]]


class _KeptTally(Struct):
    matches: int
    endings: dict[str, int]
    lengths: dict[int, int]
    traits: _KeptSamples
    uses: _KeptSamples
    times_used: list[tuple[Key, int]]


class _Kept(Struct):
    tallies: list[_KeptTally]
    changes: _KeptSamples


class Instalment(NamedTuple):
    findings: str
    played: int
    # Of the processor's time.
    seconds: float
    # A match would not end.
    stuck: bool


def play_instalment(brief: Brief, kept: str, matches: int) -> Instalment:
    started, findings, stuck = time.process_time(), read_findings(kept), False
    played = findings.tallies[0].matches
    try:
        with bounded(MOST_SECONDS):
            while played < matches and time.process_time() - started < INSTALMENT_SECONDS:
                findings += play_batch(brief, range(played, played + 1)).findings
                played += 1
    except OutOfTime:
        stuck = True
    return Instalment(_written(findings), findings.tallies[0].matches, time.process_time() - started, stuck)


def play_in_the_background(brief: Brief, kept: str, matches: int) -> Instalment:
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))
    return play_instalment(brief, kept, matches)


def read_findings(text: str) -> Findings:
    if not text:
        return Findings.none(2)
    kept = msgspec.json.decode(text, type=_Kept)
    tallies = tuple(
        Tally(
            matches=one.matches,
            endings=Counter(one.endings),
            lengths=Counter(one.lengths),
            traits=_samples(one.traits),
            uses=_samples(one.uses),
            times_used=Counter(dict(one.times_used)),
        )
        for one in kept.tallies
    )
    return Findings(tallies, _samples(kept.changes))


def _written(findings: Findings) -> str:
    tallies = [
        _KeptTally(
            one.matches,
            dict(one.endings),
            dict(one.lengths),
            _kept(one.traits),
            _kept(one.uses),
            list(one.times_used.items()),
        )
        for one in findings.tallies
    ]
    return msgspec.json.encode(_Kept(tallies, _kept(findings.changes))).decode()


def _kept(samples: dict[Key, Sample]) -> _KeptSamples:
    return [(key, one.count, str(one.total), str(one.squares)) for key, one in samples.items()]


def _samples(kept: _KeptSamples) -> dict[Key, Sample]:
    return {key: Sample(count, Fraction(total), Fraction(squares)) for key, count, total, squares in kept}
