"""The shape of the TOML files in this folder."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Text
from astrolabio.games.spacefactions.content.grid import SIZE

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
