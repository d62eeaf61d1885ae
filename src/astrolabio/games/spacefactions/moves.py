"""What a seat can send. Ships are numbered from 1 to 6, and `terms` explains cells."""

from astrolabio.engine import Move
from astrolabio.games.spacefactions.terms import Cell, Direction


class Deploy(Move, frozen=True):
    """Places a mothership. `ships` go on `cells` in order: by default, the lowest numbers left."""

    cells: tuple[Cell, ...]
    ships: tuple[int, ...] = ()


class Ready(Move, frozen=True):
    """Seals a deployment."""


class Launch(Move, frozen=True):
    """A lost ship's number launches a reserve."""

    ship: int
    to: Cell


class GiveCard(Move, frozen=True):
    """To the ship just launched. It ends the turn."""

    card: str


class TrustFortune(Move, frozen=True):
    pass


class Fly(Move, frozen=True):
    """By a shortest way. The choices list single steps; any cell that the points reach is accepted."""

    ship: int
    to: Cell


class Slide(Move, frozen=True):
    """`mothership` counts from 0 among those that the faction still has."""

    mothership: int
    direction: Direction


class Jump(Move, frozen=True):
    """Sobrevuelo, after flying by a shortest way to the cell opposite `to`."""

    ship: int
    over: Cell
    to: Cell


class Flank(Move, frozen=True):
    """`path` leaves out the start. `targets[i]` is touched on step `contacts[i]`, counted from 1."""

    ship: int
    path: tuple[Cell, ...]
    targets: tuple[Cell, ...]
    contacts: tuple[int, ...]


class BoardSlot(Move, frozen=True, tag="board"):
    """Boarding, after flying to the slot by a shortest way."""

    ship: int
    slot: Cell


class EndTurn(Move, frozen=True):
    pass


class TakeBack(Move, frozen=True):
    aside = True


Attack = Jump | Flank | BoardSlot
AnyMove = Deploy | Ready | Launch | GiveCard | TrustFortune | Fly | Slide | Attack | EndTurn | TakeBack
