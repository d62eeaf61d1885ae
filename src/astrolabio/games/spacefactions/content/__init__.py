"""The board, the resource cards and the final count, which an admin's pack can change."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Flaw, Text
from astrolabio.engine.content import merge_content
from astrolabio.games.spacefactions.board import LARGE, SIDES, SMALL, Board
from astrolabio.games.spacefactions.grid import SIZE

Figure = Annotated[int, Meta(ge=0, le=200)]
Rounds = Annotated[int, Meta(ge=1, le=200)]


class Defence(StrEnum):
    SHIELD = auto()
    MINE = auto()
    ANCHOR = auto()


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*\Z", max_length=30)]
    name: Text
    text: Text
    extra_steps: Annotated[int, Meta(ge=0, le=6)] = 0
    pierces: bool = False
    boarders: Annotated[int, Meta(ge=1, le=2)] = 1
    defence: Defence | None = None


class Count(Struct, frozen=True, forbid_unknown_fields=True):
    ship: Figure
    small_mothership: Figure
    large_mothership: Figure
    last_round: Rounds
    quiet_rounds: Rounds
    centre_steps: Annotated[int, Meta(ge=0, le=SIZE)]
    truce_factions: Figure
    truce_rounds: Figure


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    rows: tuple[str, ...]


class Content(Struct, frozen=True):
    board: Map
    cards: tuple[Card, ...]
    count: Count


class Box:
    """The content, laid out for the rules to look things up in."""

    def __init__(self, content: Content) -> None:
        self.board = Board(content.board.rows)
        self.cards = {card.id: card for card in content.cards}
        self.extra_steps: dict[str | None, int] = {
            c.id: c.extra_steps for c in content.cards if c.extra_steps
        }
        self.count = content.count


@cache
def own_box() -> Box:
    return Box(merge_content(Content, Path(__file__).parent, None, flaws))


def flaws(content: Content) -> Iterator[Flaw]:
    rows = content.board.rows
    if len(rows) != SIZE:
        yield "board", f"it needs {SIZE} rows, not {len(rows)}"
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE or not set(row) <= set("12345678.-"):
            yield "board", f'row {number} needs {SIZE} marks, each of them 1 to 8, "." or "-"'
    board = Board(rows)
    for side in SIDES:
        if not any(len(hull) == LARGE for hull in board.berths[side]):
            yield "board", f"a large mothership, of 2×{SMALL} cells, does not fit in zone {side}"
