"""The search for the strongest design, in a game whose players build what they play as.

One duel says little, and there are thousands of designs. So each duel teaches a model what every level of
every part is worth, and each round tries designs that the model likes more. The last few meet in a play-off.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

from astrolabio.engine import Dice
from astrolabio.engine.match import Match
from astrolabio.engine.registry import HEURISTIC
from astrolabio.engine.study import Design
from astrolabio.lab.intervals import Estimate, wilson
from astrolabio.lab.playing import AnyStudy, decisions

AnyDesign = Design[Any]
# A part of a design, and a level that it reaches.
Feature = tuple[str, int]

# How many designs are drawn for each duel that the search may play.
_DRAWN_PER_DUEL = 4
# Each round draws from this share of the designs, the best by the model.
_SHORTLISTS = (1, 1 / 2, 1 / 5, 1 / 20, 1 / 80)
_FINALISTS = 8
_PLAY_OFF_SHARE = 0.3
# The model treats each feature as if it had also made no difference in this many duels.
_DOUBT = 30
_SWEEPS = 20


class Arena:
    """Duels between heuristic bots, which differ only in their first move. No two share a seed."""

    def __init__(self, study: AnyStudy, seed: int, played: Callable[[], None] = lambda: None) -> None:
        self.study, self.seed, self.played = study, seed, played
        self.ready = study.ready_designs()
        self.duels = 0

    def duel(self, own: Any, rival: Any) -> float:
        """The first one's share of the win."""
        self.duels += 1
        match, seat = Match.new(self.study.game, 2, f"{self.seed}/{self.duels}"), self.duels % 2
        match.play(seat, own)
        match.play(1 - seat, rival)
        for _ in decisions(match, [HEURISTIC] * 2):
            pass
        self.played()
        winners = match.outcome.winners if match.outcome else ()
        return float(seat in winners) if len(winners) == 1 else 0.5

    def against_the_ready(self, design: AnyDesign, duels: int) -> list[float]:
        rivals = list(self.ready.values())
        return [self.duel(design.move, rivals[self.duels % len(rivals)]) for _ in range(duels)]


def ready_rates(arena: Arena, duels: int) -> dict[str, Estimate]:
    """Each ready design against the others, in at least that many duels."""
    results: dict[str, list[float]] = defaultdict(list)
    for one, other in combinations(arena.ready, 2):
        for _ in range(duels_of_a_pair(duels, len(arena.ready))):
            share = arena.duel(arena.ready[one], arena.ready[other])
            results[one].append(share)
            results[other].append(1 - share)
    return {name: rate_of(shares) for name, shares in results.items()}


def duels_of_a_pair(duels: int, designs: int) -> int:
    return -(-duels // max(1, designs - 1))


def rate_of(shares: Sequence[float]) -> Estimate:
    return wilson(sum(shares), len(shares))


def strongest_design(arena: Arena, duels: int) -> AnyDesign | None:
    """The best found in about that many duels. Luck helped it there, so measure it afresh."""
    luck = Dice(arena.seed).draw("designs")
    drawn = filter(None, (arena.study.random_design(luck) for _ in range(_DRAWN_PER_DUEL * duels)))
    designs = list({design.move: design for design in drawn}.values())
    if not designs:
        return None
    tried: list[tuple[AnyDesign, float]] = []
    for share in _SHORTLISTS:
        shortlist = designs[: max(_FINALISTS, int(share * len(designs)))]
        for _ in range(max(1, int(duels * (1 - _PLAY_OFF_SHARE)) // len(_SHORTLISTS))):
            design = luck.pick(shortlist)
            tried.append((design, arena.against_the_ready(design, 1)[0]))
        designs.sort(key=_model_of(tried), reverse=True)
    return _play_off(arena, designs[:_FINALISTS], int(duels * _PLAY_OFF_SHARE))


def _model_of(tried: Sequence[tuple[AnyDesign, float]]) -> Callable[[AnyDesign], float]:
    """A ridge regression of the results on the features, fitted one feature at a time."""
    duels_with: dict[Feature, list[int]] = defaultdict(list)
    for number, (design, _) in enumerate(tried):
        for feature in _features(design):
            duels_with[feature].append(number)
    errors = [share - 0.5 for _, share in tried]
    worth: dict[Feature, float] = defaultdict(float)
    for _ in range(_SWEEPS):
        mean = fmean(errors)
        errors = [error - mean for error in errors]
        for feature, numbers in duels_with.items():
            step = (sum(errors[n] for n in numbers) - _DOUBT * worth[feature]) / (len(numbers) + _DOUBT)
            worth[feature] += step
            for number in numbers:
                errors[number] -= step
    return lambda design: sum(worth[feature] for feature in _features(design))


def _features(design: AnyDesign) -> list[Feature]:
    """A level of 2 is the features 1 and 2, so that what is learnt of one level serves the next."""
    return [
        (part, step)
        for part, level in design.levels.items()
        for step in (range(1, level + 1) if level > 0 else range(level, 0))
    ]


def _play_off(arena: Arena, designs: list[AnyDesign], duels: int) -> AnyDesign:
    """Each stage has an equal share of the duels, and the better half goes on."""
    wins = dict.fromkeys((design.move for design in designs), 0.0)
    stages = (len(designs) - 1).bit_length()
    for _ in range(stages):
        for design in designs:
            wins[design.move] += sum(arena.against_the_ready(design, duels // stages // len(designs)))
        designs = sorted(designs, key=lambda design: -wins[design.move])[: (len(designs) + 1) // 2]
    return designs[0]
