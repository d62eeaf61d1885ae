"""Charts, drawn as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.widgets.templating import environment, render

_ENV = environment()
_WIDTH, _HEIGHT = 360, 200
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 348, 12, 176
_MOST_GRID_LINES = 5
_MOST_X_LABELS = 10


@dataclass(frozen=True)
class Series:
    seat: int
    label: str
    values: Sequence[int]
    highlighted: bool = False


def line_chart(
    voice: Voice,
    title: str,
    series: Sequence[Series],
    first_x: int = 1,
    *,
    numbers: Sequence[int] = (),
    flags: Sequence[int] = (),
) -> Markup:
    """One line per seat, from 0 up, with a legend and the same figures as a table for screen readers.

    The points count from `first_x`, unless they have `numbers`. Those whose places are in `flags` are marked.
    """
    length = max((len(line.values) for line in series), default=0)
    numbers = numbers or range(first_x, first_x + length)
    highest = max((value for line in series for value in line.values), default=0)
    step = _round_step(highest)
    ceiling = max(1, ceil(highest / step)) * step

    def x(index: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (index / (length - 1) if length > 1 else 0.5), 1)

    def y(value: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / ceiling, 1)

    return render(
        _ENV,
        "widgets/line_chart.html",
        voice,
        title=title,
        box=(_WIDTH, _HEIGHT, _LEFT, _RIGHT, _BOTTOM),
        lines=[(line, [(x(i), y(value)) for i, value in enumerate(line.values)]) for line in series],
        grid=[(value, y(value)) for value in range(0, ceiling + 1, step)],
        ticks=[(numbers[i], x(i)) for i in range(0, length, max(1, ceil(length / _MOST_X_LABELS)))],
        flags=[x(index) for index in flags],
        columns=numbers,
    )


def _round_step(highest: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_GRID_LINES >= highest))
