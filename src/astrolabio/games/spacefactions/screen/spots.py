"""The cells of the board that can be touched."""

from dataclasses import dataclass

from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.terms import Cell, Hull


@dataclass(frozen=True)
class Spot:
    """A cell that answers to a tap: it picks (`href`), plays (`move`), or says `why_not`."""

    cell: Cell
    # Its CSS classes.
    kind: str
    label: str
    text: str = ""
    href: str | None = None
    move: AnyMove | None = None
    then: str | None = None
    why_not: str | None = None
    # Where a sliding mothership's arrow points from.
    origin: Cell | None = None
    # The mothership that it would place.
    ghost: Hull | None = None
