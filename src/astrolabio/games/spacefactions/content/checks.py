"""What makes well-formed content unplayable."""

from collections.abc import Iterator

from astrolabio.engine import Flaw
from astrolabio.games.spacefactions.content.board import SIDES, Board
from astrolabio.games.spacefactions.content.grid import SIZE
from astrolabio.games.spacefactions.content.types import Content
from astrolabio.games.spacefactions.terms import LARGE, SHIPS


def flaws(content: Content) -> Iterator[Flaw]:
    if len(content.cards) < SHIPS:
        yield "cards", f"there must be one for each of the {SHIPS} ships, and there are {len(content.cards)}"
    rows = content.board.rows
    if len(rows) != SIZE:
        yield "board", f"it needs {SIZE} rows, not {len(rows)}"
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE or not set(row) <= set("12345678.-"):
            yield "board", f'row {number} needs {SIZE} marks, each of them 1 to 8, "." or "-"'
    board = Board(rows)
    for side in SIDES:
        if not any(len(hull) == LARGE for hull in board.berths[side]):
            yield "board", f"a large mothership, of 2×3 cells, does not fit in zone {side}"
