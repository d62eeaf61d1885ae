"""The game's own terms and fixed figures."""

from enum import StrEnum, auto

# `20 * row + column`, both counted from 0 at the top left.
Cell = int
# The cells that a mothership covers, in order. Each is one of its slots.
Hull = tuple[Cell, ...]

# The cell of a ship that is not on the board.
NOWHERE = -1
# Slots in a mothership.
LARGE, SMALL = 6, 3
# As many as the motherships can carry. The content says how many a faction has.
MOST_SHIPS = 6
MOST_RESERVES = 12
BEST_ROLL = 12


class Direction(StrEnum):
    """North is towards row 1, and east towards column S."""

    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()
