"""All there is to a game: the table, and what lies face down."""

from functools import cache

from msgspec import Struct

from astrolabio.engine import Outcome, Viewer
from astrolabio.games.imperium.table import Board, House, Phase, Turn


class Theft(Struct, frozen=True):
    """A stolen intrigue, which its victim knows the thief to hold."""

    card: str
    victim: int


class Hand(Struct):
    """One seat's secrets. The top of a deck is its end."""

    deck: list[str]
    cards: list[str] = []
    intrigues: list[str] = []
    stolen: list[Theft] = []
    # "Pass this combat".
    passing: bool = False

    def known_to(self, viewer: Viewer) -> list[str]:
        return [theft.card for theft in self.stolen if theft.victim == viewer]


class Award(Struct, frozen=True):
    """What a seat that fought has yet to collect. The first reward is 0."""

    seat: int
    reward: int | None


class Checkpoint(Struct):
    """The table as a turn found it, with the cards that the turn has shown since. It holds no secret."""

    turn: Turn
    houses: list[House]
    board: Board
    cards: list[str] = []
    intrigues: list[str] = []


class State(Struct, kw_only=True):
    goal: int
    first: int
    phase: Phase
    turn: Turn
    # Counts the turns that waited for somebody.
    number: int = 1
    # One for each seat, and then the rival's in a game of two.
    houses: list[House]
    hands: list[Hand]
    board: Board
    imperium_deck: list[str]
    intrigue_deck: list[str]
    conflict_deck: list[str]
    # Seats that have passed in a row in this combat.
    passed: list[int] = []
    awards: list[Award] = []
    checkpoint: Checkpoint | None = None
    outcome: Outcome | None = None

    def clockwise(self, start: int) -> list[int]:
        """The seats that are still playing."""
        houses = self.houses
        return [seat for seat in rotation(start, len(self.hands)) if not houses[seat].resigned]


@cache
def rotation(start: int, seats: int) -> tuple[int, ...]:
    return tuple((start + step) % seats for step in range(seats))
