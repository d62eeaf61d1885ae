"""The strongest opponent: it tries a few moves in many redeals, and lets the heuristic play on from each.

Its work is limited by a number of moves and not by time, so it plays alike on any machine.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Any

from astrolabio.bots.foresight import AnyForesight, foresight_of
from astrolabio.bots.rotation import next_waiting
from astrolabio.engine import Dice, Log, Sight
from astrolabio.engine.codec import clone

SEARCH = "search"

# A move that lags the usual one by this many standard errors is tried no more.
_HOPELESS = 2.0
_FEWEST_WORLDS = 4


class Candidate:
    """A move, and what it was worth in each world (a guess at the state) in which it was tried."""

    def __init__(self, move: Any) -> None:
        self.move = move
        self.worths: list[float] = []

    def lead_over(self, other: "Candidate", doubt: float) -> float:
        """How much better than the other it did on average, minus `doubt` standard errors."""
        leads = [mine - theirs for mine, theirs in zip(self.worths, other.worths, strict=True)]
        mean, count = fmean(leads), len(leads)
        variance = sum((lead - mean) ** 2 for lead in leads) / max(1, count - 1)
        return mean - doubt * sqrt(variance / count)


def choose_by_search(sight: Sight[Any, Any, Any]) -> Any:
    foresight = foresight_of(sight.game)
    usual = Candidate(foresight.usual(sight))
    moves = dict.fromkeys(foresight.candidates(sight, usual.move))
    rivals = [Candidate(move) for move in moves if move != usual.move]
    # Successive halving: each stage has an equal share of the budget, and the better half goes on.
    stages = len(rivals).bit_length()
    work = 0
    for stage in range(1, stages + 1):
        while rivals and work < foresight.budget * stage / stages:
            work += _try_in_one_world(foresight, sight, [usual, *rivals])
            if len(usual.worths) >= _FEWEST_WORLDS:
                rivals = [rival for rival in rivals if rival.lead_over(usual, -_HOPELESS) > 0]
        rivals.sort(key=lambda rival: -rival.lead_over(usual, foresight.caution))
        del rivals[2 ** (stages - stage) :]
    return rivals[0].move if rivals and rivals[0].lead_over(usual, foresight.caution) > 0 else usual.move


def _try_in_one_world(
    foresight: AnyForesight, sight: Sight[Any, Any, Any], candidates: Sequence[Candidate]
) -> int:
    """All the moves meet the same secrets and the same dice, so that luck cancels out between them."""
    world, seed = foresight.guess(sight), sight.luck.between(0, 2**32)
    work = 0
    for candidate in candidates:
        state = clone(world)
        work += _play_on(foresight, state, sight.seat, candidate.move, seed)
        candidate.worths.append(foresight.worth(state, sight.seat))
    return work


def _play_on(foresight: AnyForesight, state: Any, seat: int, move: Any, seed: int) -> int:
    """Plays the move, and then the heuristic's moves up to the horizon. Returns how many it played."""
    game, horizon = foresight.game, foresight.horizon(state)
    dice, log = Dice(seed), Log()
    own_moves: Counter[int] = Counter()
    for played in range(1, foresight.budget):
        game.apply(state, seat, move, dice, log)
        if game.outcome(state) is not None or foresight.clock(state) >= horizon:
            return played
        seat = next_waiting(game.prompt(state).must, seat)
        own_moves[seat] += 1
        move = foresight.imagined(Sight(game, state, seat, seed, own_moves[seat]))
    return foresight.budget
