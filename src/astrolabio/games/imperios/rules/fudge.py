"""The FUDGE roll: four dice, plus modifiers, against a difficulty (R5)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from astrolabio.games.imperios.terms import Faces, Modifier, Result, Roll

BEST = 4
THROWS = 3**4
# In how many of those throws the dice add up to each sum.
WAYS = dict(sorted(Counter(map(sum, product((-1, 0, 1), repeat=4))).items()))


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
    return Result.SUCCESS if dice + modifier >= difficulty else Result.FAILURE


def odds(modifier: int, difficulty: int) -> Odds:
    """The exact chances of a roll. Both the critical and the fumble are one throw of the 81."""
    wins = sum(ways for dice, ways in WAYS.items() if succeeds(dice, modifier, difficulty))
    return Odds(*(Fraction(ways, THROWS) for ways in (wins, 1, THROWS - wins, 1)))


def succeeds(dice: int, modifier: int, difficulty: int) -> bool:
    return judge(dice, modifier, difficulty) in (Result.SUCCESS, Result.CRITICAL)


def faces_for(total: int) -> Faces:
    """One of the throws that add up to it. The rules look only at the sum."""
    one, two, three, four = (1 if total > 0 else -1,) * abs(total) + (0,) * (BEST - abs(total))
    return one, two, three, four


def added(modifiers: Sequence[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


def roll(faces: Faces, modifiers: Sequence[Modifier], obstacles: Sequence[Modifier]) -> Roll:
    dice, bonus, difficulty = sum(faces), added(modifiers), added(obstacles)
    result = judge(dice, bonus, difficulty)
    return Roll(faces, tuple(modifiers), tuple(obstacles), dice + bonus, difficulty, result)
