"""Cells, sets of cells, and paths between them.

A set of cells is an integer with one bit for each cell, so shifting it moves all of them a step at once.
Rows are 20 cells apart and 19 wide: the spare column keeps a step from wrapping round to the next row.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from string import ascii_uppercase

from astrolabio.games.spacefactions.terms import Cell, Direction

Cells = int

SIZE = 19
ROW = SIZE + 1
CENTRE = (SIZE // 2) * ROW + SIZE // 2
ORTHOGONAL = (-ROW, 1, ROW, -1)
OFFSETS = dict(zip(Direction, ORTHOGONAL, strict=True))
AROUND = (*ORTHOGONAL, -ROW + 1, ROW + 1, ROW - 1, -ROW - 1)
# `BIT[cell]` is the set of that one cell, and `BIT[NOWHERE]` is the empty set.
BIT = (*(1 << cell for cell in range(SIZE * ROW)), 0)


def cell_name(cell: Cell) -> str:
    """Columns run from A to S and rows from 1 to 19, so the centre is J10."""
    row, column = divmod(cell, ROW)
    return f"{ascii_uppercase[column]}{row + 1}"


def cell_at(name: str) -> Cell:
    return (int(name[1:]) - 1) * ROW + ascii_uppercase.index(name[0])


def distance(one: Cell, other: Cell) -> int:
    """In orthogonal steps, whatever stands in between."""
    return abs(one // ROW - other // ROW) + abs(one % ROW - other % ROW)


def set_of(cells: Iterable[Cell]) -> Cells:
    found = 0
    for cell in cells:
        found |= BIT[cell]
    return found


def each(cells: Cells) -> list[Cell]:
    found = []
    while cells:
        cell = cells.bit_length() - 1
        found.append(cell)
        cells ^= BIT[cell]
    found.reverse()
    return found


def beside(cells: Cells) -> Cells:
    """All that share an edge with one of these. Some may be off the board."""
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def shifted(cells: Cells, offset: int) -> Cells:
    return cells << offset if offset > 0 else cells >> -offset


_SQUARE = set_of(cell for cell in range(SIZE * ROW) if cell % ROW < SIZE)


def _diamonds(cell: Cell) -> tuple[Cells, ...]:
    found = [BIT[cell]]
    for _ in range(2 * SIZE):
        found.append((found[-1] | beside(found[-1])) & _SQUARE)
    return tuple(found)


# `WITHIN[cell][steps]` holds the cells at that `distance` or nearer.
WITHIN = tuple(_diamonds(cell) for cell in range(SIZE * ROW))


def nearest(cells: Cells, to: Cell) -> Cells:
    """Those of them that are at the least `distance`."""
    return next((cells & around for around in WITHIN[to] if cells & around), 0)


def waves(start: Cells, through: Cells, steps: int, until: Cells = 0) -> list[Cells]:
    """The cells first reached after 0, 1, 2… steps over `through`, up to the first wave to touch `until`."""
    found = [start]
    through &= ~start
    for _ in range(steps):
        if start & until:
            break
        start = beside(start) & through
        if not start:
            break
        through ^= start
        found.append(start)
    return found


def flood(start: Cells, through: Cells, steps: int) -> Cells:
    """The cells within so many steps of the start, going only over `through`."""
    for _ in range(steps):
        start |= beside(start) & through
    return start


def union(sets: Iterable[Cells]) -> Cells:
    return reduce(or_, sets, 0)


def steps_to(reached: list[Cells], goal: Cells) -> int | None:
    """How many steps it takes these `waves` to touch the goal."""
    return next((steps for steps, wave in enumerate(reached) if wave & goal), None)


def route(reached: list[Cells], goal: Cells) -> tuple[Cell, ...] | None:
    """A shortest path from the first wave to the goal, both ends included, that turns only where it must."""
    steps = steps_to(reached, goal)
    if steps is None:
        return None
    path = [(reached[steps] & goal).bit_length() - 1]
    heading = ORTHOGONAL[0]
    for wave in reversed(reached[:steps]):
        for offset in (heading, *ORTHOGONAL):
            if path[-1] + offset >= 0 and wave >> (path[-1] + offset) & 1:
                heading = offset
                break
        path.append(path[-1] + heading)
    return tuple(reversed(path))
