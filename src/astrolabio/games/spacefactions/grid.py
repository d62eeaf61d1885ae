"""Cells, and sets of cells.

A cell is `20 * row + column`, both counted from 0 at the top left. A set of cells is an integer with one bit
for each, so that a whole wave of steps is four shifts. The twentieth column is never on the board, which
keeps a step from wrapping round to the next row.
"""

from collections.abc import Iterable
from string import ascii_uppercase

Cell = int
Cells = int
Hull = tuple[Cell, ...]

SIZE = 19
ROW = SIZE + 1
CENTRE = (SIZE // 2) * ROW + SIZE // 2
ORTHOGONAL = (-ROW, 1, ROW, -1)
AROUND = (*ORTHOGONAL, -ROW + 1, ROW + 1, ROW - 1, -ROW - 1)
NOWHERE = -1
# Each cell as a set. `NOWHERE` is the empty one.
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
    for around in WITHIN[to]:
        if cells & around:
            return cells & around
    return 0


def waves(start: Cells, through: Cells, steps: int, until: Cells = 0) -> list[Cells]:
    """The cells first reached after 0, 1, 2… steps over `through`, up to the first wave to touch `until`."""
    found = [start]
    through &= ~start
    for _ in range(steps):
        if start & until:
            break
        start = (start << 1 | start >> 1 | start << ROW | start >> ROW) & through
        if not start:
            break
        through ^= start
        found.append(start)
    return found


def flood(start: Cells, through: Cells, steps: int) -> Cells:
    """All those waves together."""
    for _ in range(steps):
        start |= (start << 1 | start >> 1 | start << ROW | start >> ROW) & through
    return start


def union(sets: Iterable[Cells]) -> Cells:
    found = 0
    for cells in sets:
        found |= cells
    return found


def steps_to(reached: list[Cells], goal: Cells) -> int | None:
    """The first of these waves that touches the goal."""
    for steps, wave in enumerate(reached):
        if wave & goal:
            return steps
    return None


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
