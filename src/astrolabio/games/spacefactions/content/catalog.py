"""The content, indexed for the rules to look things up in."""

from functools import cache
from pathlib import Path

from astrolabio.engine.content import merge_content
from astrolabio.games.spacefactions.content.board import Board
from astrolabio.games.spacefactions.content.checks import flaws
from astrolabio.games.spacefactions.content.grid import CENTRE, WITHIN
from astrolabio.games.spacefactions.content.types import Content


class Catalog:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.board = Board(content.board.rows)
        self.cards = {card.id: card for card in content.cards}
        self.extra_steps: dict[str | None, int] = {
            c.id: c.extra_steps for c in content.cards if c.extra_steps
        }
        self.hand = [card.id for card in content.cards for _ in range(card.copies)]
        self.fleet = content.fleet
        self.count = content.count
        self.centre = WITHIN[CENTRE][content.count.centre_steps] & self.board.cells


@cache
def own_catalog() -> Catalog:
    """Our own content, with no pack."""
    return Catalog(merge_content(Content, Path(__file__).parent, None, flaws))
