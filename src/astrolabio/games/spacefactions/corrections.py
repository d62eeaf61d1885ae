"""What a máster can put right."""

from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Correction
from astrolabio.games.spacefactions.terms import MOST_RESERVES, MOST_SHIPS, Cell

ShipNumber = Annotated[int, Meta(ge=1, le=MOST_SHIPS)]


class SetCount(Correction, frozen=True):
    seat: int
    count: Annotated[int, Meta(ge=0, le=9999)]


class SetReserves(Correction, frozen=True):
    seat: int
    reserves: Annotated[int, Meta(ge=0, le=MOST_RESERVES)]


class PlaceShip(Correction, frozen=True):
    """Puts a ship in flight on an empty cell. One that was docked or lost needs a card from the hand."""

    seat: int
    ship: ShipNumber
    cell: Cell
    card: str | None = None


class RemoveShip(Correction, frozen=True):
    """The ship is lost, and scores for nobody."""

    seat: int
    ship: ShipNumber


class SetLastRound(Correction, frozen=True):
    round: Annotated[int, Meta(ge=1, le=200)]


AnyCorrection = SetCount | SetReserves | PlaceShip | RemoveShip | SetLastRound
