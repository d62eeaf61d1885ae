"""Pieces, items and cards, which change hands in private."""

from enum import StrEnum, auto

from astrolabio.engine import Event
from astrolabio.games.retribution.terms import (
    Item,
    Room,
)


class Source(StrEnum):
    WORKBENCH = auto()
    STORES = auto()
    LOUNGE = auto()
    SICKBAY = auto()
    MISSION = auto()
    MARKET = auto()
    INCIDENT = auto()
    MENTOR = auto()
    MASTER = auto()


class PiecesGained(Event, frozen=True):
    seat: int
    pieces: int
    source: Source


class PiecesLost(Event, frozen=True):
    seat: int
    pieces: int
    source: Source


class ItemGained(Event, frozen=True):
    seat: int
    item: Item
    source: Source


class PrizeLost(Event, frozen=True):
    """It did not fit in full hands."""

    seat: int
    item: Item
    source: Source


class ItemsLost(Event, frozen=True):
    seat: int
    items: tuple[Item, ...]


class CardGained(Event, frozen=True):
    seat: int


class CardLost(Event, frozen=True):
    seat: int


class Crafted(Event, frozen=True):
    seat: int
    item: Item
    pieces: int


class Discarded(Event, frozen=True):
    seat: int
    item: Item


class Dismantled(Event, frozen=True):
    seat: int
    item: Item
    pieces: int


class Collected(Event, frozen=True):
    seat: int
    corpse: int
    item: Item


class Gave(Event, frozen=True):
    """An item, some pieces, or else a card."""

    seat: int
    to: int
    item: Item | None = None
    pieces: int = 0

    @property
    def phrase(self) -> str:
        return f"event.gave.{'item' if self.item else 'pieces' if self.pieces else 'card'}"


class GiftReturned(Event, frozen=True):
    seat: int
    to: int
    item: Item


class ItemUsed(Event, frozen=True):
    seat: int
    item: Item
    target: int | None = None
    room: Room | None = None

    @property
    def phrase(self) -> str:
        return f"event.item_used.{self.item}"
