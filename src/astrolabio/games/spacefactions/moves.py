"""What a seat can send. Ships are numbered from 1, and `terms` explains cells."""

from typing import Annotated

from msgspec import Meta

from astrolabio.engine import Move
from astrolabio.games.spacefactions.terms import Direction

# These bounds only keep out what is absurd. Within them, the rules say what is wrong with a move.
Number = Annotated[int, Meta(ge=-9999, le=9999)]
Numbers = Annotated[tuple[Number, ...], Meta(max_length=50)]


class Deploy(Move, frozen=True):
    """Places a mothership. `ships` go on `cells` in order: by default, the lowest numbers left."""

    cells: Numbers
    ships: Numbers = ()


class Ready(Move, frozen=True):
    """Seals a deployment."""


class Launch(Move, frozen=True):
    """A lost ship's number launches a reserve."""

    ship: Number
    to: Number


class GiveCard(Move, frozen=True):
    """To the ship just launched. It ends the turn."""

    card: Annotated[str, Meta(max_length=50)]


class TrustFortune(Move, frozen=True):
    pass


class Fly(Move, frozen=True):
    """By a shortest way. The choices list single steps; any cell that the points reach is accepted."""

    ship: Number
    to: Number


class Slide(Move, frozen=True):
    """Slides the mothership that covers `cell`.

    Without a cell it is the `mothership`-th, from 0, of those that the faction still has.
    """

    direction: Direction
    cell: Number | None = None
    mothership: Number | None = None


class Jump(Move, frozen=True):
    """Sobrevuelo, after flying by a shortest way to the cell opposite `to`."""

    ship: Number
    over: Number
    to: Number


class Flank(Move, frozen=True):
    """`path` leaves out the start. `targets[i]` is touched on step `contacts[i]`, counted from 1."""

    ship: Number
    path: Numbers
    targets: Numbers
    contacts: Numbers


class BoardSlot(Move, frozen=True, tag="board"):
    """Boarding, after flying to the slot by a shortest way."""

    ship: Number
    slot: Number


class EndTurn(Move, frozen=True):
    pass


class TakeBack(Move, frozen=True):
    aside = True


Attack = Jump | Flank | BoardSlot
AnyMove = Deploy | Ready | Launch | GiveCard | TrustFortune | Fly | Slide | Attack | EndTurn | TakeBack
