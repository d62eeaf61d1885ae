"""What makes well-formed content unplayable."""

from collections.abc import Iterator

from astrolabio.engine import Cause, Flaw
from astrolabio.games.spacefactions.content.board import MARKS, SIDES, Board
from astrolabio.games.spacefactions.content.grid import SIZE
from astrolabio.games.spacefactions.content.types import Content, Map
from astrolabio.games.spacefactions.terms import LARGE


def flaws(content: Content) -> Iterator[Flaw]:
    hand = sum(card.copies for card in content.cards)
    if hand < content.fleet.ships:
        yield "cards", Cause("too_few_cards", ships=content.fleet.ships, found=hand)
    yield from list(_misshapen(content.board)) or _cramped(Board(content.board.rows))


def _misshapen(board: Map) -> Iterator[Flaw]:
    if len(board.rows) != SIZE:
        yield "board.rows", Cause("rows", size=SIZE, found=len(board.rows))
    for index, row in enumerate(board.rows):
        if len(row) != SIZE or not set(row) <= MARKS:
            yield f"board.rows.{index}", Cause("marks", row=index + 1, size=SIZE)


def _cramped(board: Board) -> Iterator[Flaw]:
    for side in SIDES:
        if not any(len(hull) == LARGE for hull in board.berths[side]):
            yield "board.rows", Cause("no_berth", side=side)
