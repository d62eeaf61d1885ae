"""The board, the resource cards and the final count, which an admin's pack can change."""

from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import ContentError, Text, read_content, replaced_files
from astrolabio.games.spacefactions.board import LARGE, SIDES, SMALL, Board
from astrolabio.games.spacefactions.grid import SIZE

_OWN = Path(__file__).parent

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


class Content(Struct, frozen=True):
    board: tuple[str, ...]
    cards: tuple[Card, ...]
    count: Count


class _BoardFile(Struct, forbid_unknown_fields=True):
    rows: tuple[str, ...]


class _CardsFile(Struct, forbid_unknown_fields=True):
    cards: tuple[Card, ...]


class Box:
    """The content, laid out for the rules to look things up in."""

    def __init__(self, content: Content) -> None:
        self.board = Board(content.board)
        self.cards = {card.id: card for card in content.cards}
        self.extra_steps: dict[str | None, int] = {
            c.id: c.extra_steps for c in content.cards if c.extra_steps
        }
        self.count = content.count


def load_content(pack: Path | None) -> Content:
    """A pack's board and count replace ours. Its cards replace those with the same id, or join them."""
    files = replaced_files(_OWN, pack)
    cards = _read_cards(_OWN / "cards.toml") | _read_cards(files["cards.toml"])
    count = read_content(files["count.toml"], Count)
    return Content(_read_board(files["board.toml"]), tuple(cards.values()), count)


@cache
def own_box() -> Box:
    return Box(load_content(None))


def _read_cards(file: Path) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for card in read_content(file, _CardsFile).cards:
        if card.id in cards:
            raise ContentError(file, f"{card.id}: two cards have this id")
        cards[card.id] = card
    return cards


def _read_board(file: Path) -> tuple[str, ...]:
    rows = read_content(file, _BoardFile).rows
    if len(rows) != SIZE:
        raise ContentError(file, f"the board needs {SIZE} rows, not {len(rows)}")
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE or not set(row) <= set("12345678.-"):
            raise ContentError(file, f'row {number}: it needs {SIZE} marks, each of them 1 to 8, "." or "-"')
    board = Board(rows)
    for side in SIDES:
        if not any(len(hull) == LARGE for hull in board.berths[side]):
            raise ContentError(file, f"zone {side}: a large mothership, of 2×{SMALL} cells, does not fit")
    return rows
