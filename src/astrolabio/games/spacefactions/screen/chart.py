"""From cells to SVG. The chart is turned so that its reader's side of the octagon is below."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, radians, sin, tan

from astrolabio.games.spacefactions.content import grid
from astrolabio.games.spacefactions.content.catalog import Catalog, own_catalog
from astrolabio.games.spacefactions.content.grid import CENTRE, ROW, SIZE, Cells, cell_name, each
from astrolabio.games.spacefactions.screen import art
from astrolabio.games.spacefactions.screen.layout import Arrow
from astrolabio.games.spacefactions.terms import Cell, Hull

Point = tuple[float, float]

CELL = 20
BOTTOM_SIDE = 5
_RIM = 202
# An arrow stops this short of a cell's centre, so that its head is not under the ship.
_SHORT = 9
_LEAP = 27
_CLOSEST = 11 * CELL
_GOLDEN_ANGLE = 2.39996
_CHEQUERS = grid.set_of(cell for cell in range(SIZE * ROW) if grid.distance(cell, CENTRE) % 2 == 0)


@dataclass(frozen=True)
class DrawnArrow:
    line: str
    # The transform of its head.
    head: str


class Chart:
    def __init__(self, catalog: Catalog, facing: int = BOTTOM_SIDE) -> None:
        self.catalog = catalog
        self.board = catalog.board
        # By quarter turns, so that no step looks diagonal. A corner's zone ends up at the bottom left.
        self.angle = (BOTTOM_SIDE + 1 - facing) // 2 * 90

    def point(self, cell: Cell) -> Point:
        x, y = _upright(cell)
        turn = radians(self.angle)
        return round(x * cos(turn) - y * sin(turn), 1), round(x * sin(turn) + y * cos(turn), 1)

    def at(self, cell: Cell) -> str:
        return "translate({:g} {:g})".format(*self.point(cell))

    def middle(self, hull: Hull) -> Point:
        (x0, y0), (x1, y1) = self.point(hull[0]), self.point(hull[-1])
        return (x0 + x1) / 2, (y0 + y1) / 2

    def bearing(self, side: int) -> int:
        """The rotation that makes a side's ships face the centre."""
        return self.angle + (side - BOTTOM_SIDE) * 45

    def heading(self, start: Cell, end: Cell) -> int:
        return _heading(self.point(start), self.point(end))

    def ship(self, seat: int) -> str:
        return art.SHIPS[seat]

    def emblem(self, card: str) -> str:
        return art.emblem(self.catalog.cards[card])

    def window(self, first: Cell, last: Cell) -> str:
        """The viewBox of an upright chart from one corner cell to the other."""
        (left, top), (right, bottom) = _upright(first), _upright(last)
        return f"{left - CELL / 2:g} {top - CELL / 2:g} {right - left + CELL} {bottom - top + CELL}"

    # Drawn upright, inside a group that is turned by `angle`.

    def tiles(self, side: int) -> str:
        return _squares(self.board.zones[side])

    def holes(self) -> str:
        """The cells of our octagon that a variant has taken out."""
        return _squares(own_catalog().board.cells & ~self.board.cells)

    def chequers(self) -> str:
        return _squares(self.board.cells & _CHEQUERS)

    def squares(self, cells: Cells) -> str:
        return _squares(cells)

    def centre_outline(self) -> str:
        inside = set(each(self.catalog.centre))
        edges = {-ROW: "m-10-10h20", 1: "m10-10v20", ROW: "m-10 10h20", -1: "m-10-10v20"}
        return "".join(
            "M{} {}".format(*_upright(cell)) + edge
            for cell in sorted(inside)
            for way, edge in edges.items()
            if cell + way not in inside
        )

    def rim(self) -> str:
        corners = (radians(22.5 + 45 * corner) for corner in range(8))
        reach = _RIM / cos(radians(22.5))
        return "M" + " ".join(f"{reach * cos(turn):.1f} {reach * sin(turn):.1f}" for turn in corners) + "Z"

    def edge(self) -> str:
        """The bottom side of the rim."""
        half = _RIM * tan(radians(22.5)) - 4
        return f"M{-half:.1f} {_RIM}H{half:.1f}"

    def stars(self, count: int, step: int) -> str:
        """Dots on a sunflower's spiral, which never falls into rows."""
        places = (
            (_RIM * 0.94 * (star / count) ** 0.5, star * step * _GOLDEN_ANGLE) for star in range(1, count)
        )
        return "".join(f"M{reach * cos(turn):.1f} {reach * sin(turn):.1f}h0" for reach, turn in places)

    def hull_box(self, hull: Hull) -> tuple[float, float, int, int]:
        """The centre, the width and the height."""
        (left, top), (right, bottom) = _upright(hull[0]), _upright(hull[-1])
        return (left + right) / 2, (top + bottom) / 2, right - left + CELL, bottom - top + CELL

    def slots(self, hull: Hull) -> list[Point]:
        x, y, _, _ = self.hull_box(hull)
        return [(left - x, top - y) for left, top in map(_upright, hull)]

    # Drawn as the reader sees them.

    def axes(self) -> list[tuple[Cell, str]]:
        """The middle row bears the columns' letters, and the middle column the rows' numbers."""
        offsets = [offset for offset in range(-(SIZE // 2), SIZE // 2 + 1) if offset]
        letters = [(CENTRE + offset, cell_name(CENTRE + offset)[0]) for offset in offsets]
        numbers = [(CENTRE + offset * ROW, cell_name(CENTRE + offset * ROW)[1:]) for offset in offsets]
        return [*letters, *numbers, (CENTRE, cell_name(CENTRE))]

    def close_up(self, cells: Iterable[Cell]) -> str | None:
        """The square viewBox round these cells, for a screen on which the whole board's are too small."""
        points = [self.point(cell) for cell in cells]
        if not points:
            return None
        xs, ys = zip(*points, strict=True)
        span = max(max(xs) - min(xs), max(ys) - min(ys))
        size = max(span + CELL * 1.5, _CLOSEST)
        return (
            f"{(min(xs) + max(xs) - size) / 2:.0f} {(min(ys) + max(ys) - size) / 2:.0f} {size:.0f} {size:.0f}"
        )

    def arrow(self, arrow: Arrow) -> DrawnArrow:
        *points, end = map(self.point, arrow.path)
        line = "M" + " ".join(f"{x:g} {y:g}" for x, y in points)
        last = points[-1]
        if arrow.kind == "jump":
            (x0, y0), (x1, y1), length = last, end, hypot(end[0] - last[0], end[1] - last[1])
            bulge = _LEAP / length
            last = round((x0 + x1) / 2 + (y1 - y0) * bulge, 1), round((y0 + y1) / 2 - (x1 - x0) * bulge, 1)
        x, y = _towards(end, last, _SHORT)
        line += f"Q{last[0]:g} {last[1]:g} {x:g} {y:g}" if arrow.kind == "jump" else f"L{x:g} {y:g}"
        return DrawnArrow(line, f"translate({x:g} {y:g}) rotate({_heading(last, end)})")

    def strike(self, contact: Cell, target: Cell) -> str:
        start = self.point(contact)
        return "M{:g} {:g} {:g} {:g}".format(*start, *_towards(self.point(target), start, _SHORT))


def _upright(cell: Cell) -> tuple[int, int]:
    row, column = divmod(cell, ROW)
    return (column - SIZE // 2) * CELL, (row - SIZE // 2) * CELL


def _squares(cells: Cells) -> str:
    return "".join(f"M{x - 10} {y - 10}h20v20h-20Z" for x, y in map(_upright, each(cells)))


def _towards(start: Point, goal: Point, length: float) -> Point:
    share = length / hypot(goal[0] - start[0], goal[1] - start[1])
    x, y = (round(one + (other - one) * share, 1) for one, other in zip(start, goal, strict=True))
    return x, y


def _heading(start: Point, end: Point) -> int:
    """Clockwise from straight up."""
    return round(degrees(atan2(end[0] - start[0], start[1] - end[1])))
