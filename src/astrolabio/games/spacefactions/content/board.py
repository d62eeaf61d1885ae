"""The octagon: its zones, and where motherships and jumps fit on it."""

from collections.abc import Sequence

from astrolabio.games.spacefactions.content.grid import (
    AROUND,
    OFFSETS,
    ORTHOGONAL,
    ROW,
    SIZE,
    Cells,
    set_of,
    shifted,
)
from astrolabio.games.spacefactions.terms import LARGE, SMALL, Cell, Hull

SIDES = range(1, 9)
COMMON = 0
MARKS = frozenset("12345678.-")
_SHAPES = ((3, 2), (2, 3), (3, 1), (1, 3))


class Board:
    def __init__(self, rows: Sequence[str]) -> None:
        self.side_of: dict[Cell, int] = {
            row * ROW + column: COMMON if mark == "." else int(mark)
            for row, marks in enumerate(rows)
            for column, mark in enumerate(marks[:SIZE])
            if mark in MARKS - {"-"}
        }
        cells = self.side_of
        self.cells: Cells = set_of(cells)
        self.zones = {
            side: set_of(cell for cell in cells if cells[cell] == side) for side in (COMMON, *SIDES)
        }
        self.neighbours = {cell: [cell + way for way in ORTHOGONAL if cell + way in cells] for cell in cells}
        # For each cell, the take-off and the landing of every jump over it.
        self.jumps = {
            cell: [(cell - way, cell + way) for way in AROUND if cell - way in cells and cell + way in cells]
            for cell in cells
        }
        # For each side, every place where a mothership fits.
        self.berths = {side: self._berths(side) for side in SIDES}
        self.hull_cells = {hull: set_of(hull) for hulls in self.berths.values() for hull in hulls}
        # For each place, the ways to slide without leaving the zone, and the cells that each needs empty.
        self.slides = {
            hull: [
                (direction, shifted(own, way) & ~own)
                for direction, way in OFFSETS.items()
                if all(cells.get(cell + way) == cells[cell] for cell in hull)
            ]
            for hull, own in self.hull_cells.items()
        }
        # A pack's narrow zone may have places for a small mothership that leave no room for its twin.
        self.first_berths = {
            side: [hull for hull in hulls if len(hull) == LARGE or self.partners(side, hull)]
            for side, hulls in self.berths.items()
        }

    def _berths(self, side: int) -> list[Hull]:
        zone = [cell for cell, owner in self.side_of.items() if owner == side]
        hulls = (
            tuple(corner + row * ROW + column for row in range(height) for column in range(width))
            for width, height in _SHAPES
            for corner in zone
        )
        return [hull for hull in hulls if all(self.side_of.get(cell) == side for cell in hull)]

    def partners(self, side: int, hull: Hull) -> list[Hull]:
        """Where a second small mothership fits beside this one."""
        return [other for other in self.berths[side] if len(other) == SMALL and not set(other) & set(hull)]


def sides_for(factions: int) -> list[int]:
    """Clockwise from side 1, spread as evenly as they go."""
    return [1 + round(seat * len(SIDES) / factions) for seat in range(factions)]
