"""The FUDGE roll: four dice, plus modifiers, against a difficulty (R5)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from astrolabio.games.imperios.results import Faces, Modifier, Result, Roll

BEST = 4
THROWS = 3**4
# In how many of those throws the dice add up to each sum.
WAYS = dict(sorted(Counter(map(sum, product((-1, 0, 1), repeat=4))).items()))
_SUCCESS, _FAILURE = Result.SUCCESS, Result.FAILURE


class Odds(NamedTuple):
    """`success` includes the critical, and `failure` the fumble."""

    success: Fraction
    critical: Fraction
    failure: Fraction
    fumble: Fraction


def judge(dice: int, modifier: int, difficulty: int) -> Result:
    if dice == BEST:
        return Result.CRITICAL
    if dice == -BEST:
        return Result.FUMBLE
    return _SUCCESS if dice + modifier >= difficulty else _FAILURE


@cache
def odds(modifier: int, difficulty: int) -> Odds:
    """The exact chances of a roll."""
    chance = dict.fromkeys(Result, Fraction(0))
    for dice, ways in WAYS.items():
        chance[judge(dice, modifier, difficulty)] += Fraction(ways, THROWS)
    success = chance[Result.SUCCESS] + chance[Result.CRITICAL]
    return Odds(success, chance[Result.CRITICAL], 1 - success, chance[Result.FUMBLE])


def faces_for(total: int) -> Faces:
    """One of the throws that add up to it. The rules look only at the sum."""
    one, two, three, four = (1 if total > 0 else -1,) * abs(total) + (0,) * (BEST - abs(total))
    return one, two, three, four


def added(modifiers: Sequence[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


def roll(faces: Faces, modifiers: Sequence[Modifier], obstacles: Sequence[Modifier]) -> Roll:
    dice, bonus, difficulty = faces[0] + faces[1] + faces[2] + faces[3], 0, 0
    for modifier in modifiers:
        bonus += modifier.value
    for obstacle in obstacles:
        difficulty += obstacle.value
    result = judge(dice, bonus, difficulty)
    return Roll(faces, tuple(modifiers), tuple(obstacles), dice + bonus, difficulty, result)
