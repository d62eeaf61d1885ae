"""Means with their 95% confidence intervals."""

from fractions import Fraction
from math import hypot, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from msgspec import Struct

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def less(self, other: "Estimate") -> "Estimate":
        """The difference between two independent estimates, by Newcombe's method."""
        change = self.value - other.value
        down = hypot(self.value - self.low, other.high - other.value)
        up = hypot(self.high - self.value, other.value - other.low)
        return Estimate(change, change - down, change + up)


class Sample(Struct, frozen=True):
    """Sums of one value for each match. Seats of a match are not independent, so a match counts once."""

    count: int = 0
    total: Fraction | int = 0
    squares: Fraction | int = 0

    @classmethod
    def of(cls, value: Fraction | int, times: int = 1) -> "Sample":
        return cls(times, value * times, value * value * times)

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(self.count + other.count, self.total + other.total, self.squares + other.squares)

    def rate(self) -> Estimate:
        """The mean of values that lie between 0 and 1, such as the share of seats that won."""
        return wilson(float(self.total), self.count)

    def mean(self) -> Estimate:
        mean = float(self.total / self.count)
        if self.count < 2:
            return Estimate(mean, -inf, inf)
        variance = (self.squares - Fraction(self.total**2, self.count)) / (self.count - 1)
        margin = Z * sqrt(variance / self.count)
        return Estimate(mean, mean - margin, mean + margin)


def wilson(successes: float, trials: int) -> Estimate:
    """Wilson's score interval, which stays sound with few trials and near 0 or 1."""
    share, pull = successes / trials, Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(0.0, centre - margin), min(1.0, centre + margin))
