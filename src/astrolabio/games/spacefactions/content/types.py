"""The shape of the TOML files in this folder."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Text
from astrolabio.games.spacefactions.content.grid import SIZE
from astrolabio.games.spacefactions.terms import BEST_ROLL, MOST_RESERVES, MOST_SHIPS

Figure = Annotated[int, Meta(ge=0, le=200)]
Rounds = Annotated[int, Meta(ge=1, le=200)]
Cost = Annotated[int, Meta(ge=1, le=6)]


class Defence(StrEnum):
    SHIELD = auto()
    MINE = auto()
    ANCHOR = auto()


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """What it does is told from its effects, so its `text` is only flavour."""

    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*\Z", max_length=30)]
    name: Text
    text: Text | None = None
    copies: Annotated[int, Meta(ge=1, le=MOST_SHIPS)] = 1
    extra_steps: Annotated[int, Meta(ge=0, le=6)] = 0
    pierces: bool = False
    boarders: Annotated[int, Meta(ge=1, le=2)] = 1
    # Points on top, for each ship that its attacks bring down.
    bounty: Annotated[int, Meta(ge=0, le=10)] = 0
    # How many ships it counts as, to hold the centre.
    presence: Annotated[int, Meta(ge=1, le=MOST_SHIPS)] = 1
    defence: Defence | None = None
    # Bringing it down scores nothing.
    decoy: bool = False


class Fleet(Struct, frozen=True, forbid_unknown_fields=True):
    ships: Annotated[int, Meta(ge=2, le=MOST_SHIPS)]
    reserves: Annotated[int, Meta(ge=0, le=MOST_RESERVES)]
    points: Annotated[int, Meta(ge=3, le=BEST_ROLL)]
    jump_cost: Cost
    slide_cost: Cost


class Count(Struct, frozen=True, forbid_unknown_fields=True):
    ship: Figure
    small_mothership: Figure
    large_mothership: Figure
    centre: Figure
    centre_total: Annotated[int, Meta(ge=1, le=1000)]
    centre_steps: Annotated[int, Meta(ge=0, le=SIZE)]
    last_faction: Figure
    head_start: Figure
    second_player: Figure
    last_round: Rounds
    quiet_rounds: Rounds
    truce_factions: Figure
    truce_rounds: Figure


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    rows: Annotated[tuple[str, ...], Meta(max_length=SIZE)]


class Content(Struct, frozen=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=200)]
    fleet: Fleet
    count: Count
    board: Map
