"""Somebody's rating over time, as coordinates for `club/member_games.html`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil, floor

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 352, 10, 106
_ROUNDED_TO = 50


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float]]
    # A rating, and the height of its line.
    grid: list[tuple[int, float]]
    ratings: list[int]
    since: datetime
    until: datetime

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def rating_chart(history: Sequence[tuple[datetime, int, int]]) -> Chart | None:
    """One step for each game, from the rating that they had before the first."""
    if not history:
        return None
    (since, first, change), until = history[0], history[-1][0]
    ratings = [first - change, *(rating for _, rating, _ in history)]
    low = floor(min(ratings) / _ROUNDED_TO) * _ROUNDED_TO
    high = max(ceil(max(ratings) / _ROUNDED_TO) * _ROUNDED_TO, low + _ROUNDED_TO)

    def y(rating: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (high - low), 1)

    step = (_RIGHT - _LEFT) / len(history)
    points = [(round(_LEFT + step * index, 1), y(rating)) for index, rating in enumerate(ratings)]
    return Chart(points, [(line, y(line)) for line in (low, (low + high) // 2, high)], ratings, since, until)
