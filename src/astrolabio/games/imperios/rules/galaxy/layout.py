"""Where a galaxy's planets stand (S5).

Home worlds stand at equal steps around a ring, so that each has two neighbours and no seat is in the middle.
Each has a few planets in orbit, and shares a frontier planet with either neighbour.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import isqrt
from typing import NamedTuple

from astrolabio.engine import Draw
from astrolabio.games.imperios.content.types import REACH, Chart

Cell = tuple[int, int]

# Around a planet, the cells that its picture and its name take up on the chart.
_ELBOW_ROOM = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x) < 2 or y == 0]
# Screens are wider than tall, so no orbit goes further up or down than this.
_TALLEST_ORBIT = 3
_FEWEST_RINGS = 6
# A planet is clearly nearer one home world if any other is more than this many cells further.
_CLEARLY = 2


class Province(NamedTuple):
    home: Cell
    orbits: list[Cell]
    frontier: Cell


def lay_out(empires: int, chart: Chart, draw: Draw) -> list[Province]:
    """In their order around the ring."""
    stops = draw.pick(_rings(empires, chart.home_gap))
    homes = stops[::2]
    taken: set[Cell] = set()
    crowded: set[Cell] = set()

    def settle(cells: list[Cell]) -> Cell:
        cell = draw.pick([c for c in cells if c not in crowded] or [c for c in cells if c not in taken])
        taken.add(cell)
        crowded.update([(cell[0] + x, cell[1] + y) for x, y in _ELBOW_ROOM])
        return cell

    for home in homes:
        settle([home])
    frontiers = [settle(list(cells)) for cells in _frontiers(stops)]
    orbits = [_diamond(least, most, _TALLEST_ORBIT) for least, most in chart.orbits]
    return [
        Province(home, [settle(_orbit(home, orbit, homes)) for orbit in orbits], frontier)
        for home, frontier in zip(homes, frontiers, strict=True)
    ]


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _rings(empires: int, gap: int) -> list[tuple[Cell, ...]]:
    """The smallest rings that will do: each home world's cell, and then the cell halfway to the next."""
    found: list[tuple[Cell, ...]] = []
    for width in range(empires + 4, 3 * empires + 8):
        ring = _ellipse(width, width // 2)
        for first in range(len(ring) // empires):
            stops = tuple(
                ring[first + step * len(ring) // (2 * empires) - len(ring)] for step in range(2 * empires)
            )
            roomy = all(_apart(*pair) >= gap for pair in combinations(stops[::2], 2))
            if roomy and all(any(cells) for cells in _frontiers(stops)):
                found.append(stops)
        if len(found) >= _FEWEST_RINGS:
            break
    return found


def _ellipse(width: int, height: int) -> list[Cell]:
    """One with these half-axes, as a walk with no diagonal step. Integers keep it portable."""
    quarter, y = [], 0
    for x in range(width, 0, -1):
        top = isqrt((width**2 - (x - 1) ** 2) * height**2 // width**2)
        quarter += [(x, step) for step in range(y, top + 1)]
        y = top
    half = [*quarter, (0, height), *((-x, y) for x, y in reversed(quarter[1:]))]
    return half + [(-x, -y) for x, y in half]


def _diamond(least: int, most: int, tallest: int) -> list[Cell]:
    """The cells at that distance from (0, 0), up to `tallest` rows above or below it."""
    columns, rows = range(-most, most + 1), range(-tallest, tallest + 1)
    return [(x, y) for x in columns for y in rows if least <= abs(x) + abs(y) <= most]


_BORDERLAND = _diamond(0, 3, 3)


def _frontiers(stops: tuple[Cell, ...]) -> Iterator[Iterator[Cell]]:
    homes = stops[::2]
    for border, (one, other) in zip(stops[1::2], pairwise([*homes, homes[0]]), strict=True):
        yield _frontier(border, one, other, homes)


def _frontier(border: Cell, one: Cell, other: Cell, homes: tuple[Cell, ...]) -> Iterator[Cell]:
    """The cells that two neighbours reach equally well. That is what connects the map."""
    for x, y in _BORDERLAND:
        cell = border[0] + x, border[1] + y
        near, far = sorted((_apart(cell, one), _apart(cell, other)))
        if far <= min(REACH, near + 1) and all(_apart(cell, home) >= near - 1 for home in homes):
            yield cell


def _orbit(home: Cell, orbit: list[Cell], homes: tuple[Cell, ...]) -> list[Cell]:
    """The cells of the orbit that are clearly nearer this home world than any other."""
    cells = [(home[0] + x, home[1] + y) for x, y in orbit]
    radius = max(orbit)[0]
    for other in homes:
        # One that lies further off is clearly further from every cell of the orbit.
        if 0 < _apart(home, other) <= 2 * radius + _CLEARLY:
            cells = [cell for cell in cells if _apart(cell, other) > _apart(cell, home) + _CLEARLY]
    return cells
