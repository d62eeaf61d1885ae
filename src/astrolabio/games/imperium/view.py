"""What a seat, a spectator or the máster may know."""

from msgspec import Struct

from astrolabio.engine import Outcome
from astrolabio.games.imperium.state import Board, House, Turn
from astrolabio.games.imperium.terms import Faction, Phase, Unless


class HandView(Struct, frozen=True):
    """The counts are public. The rest is complete only for the seat itself and for the máster."""

    hand_size: int
    deck_size: int
    intrigue_count: int
    # Of a rival, those that it showed in a turn that it took back.
    cards: tuple[str, ...] = ()
    # In alphabetical order, which says nothing of the real one.
    deck: tuple[str, ...] = ()
    # Of a rival, those that it showed likewise or stole from the viewer, and still holds.
    intrigues: tuple[str, ...] = ()
    passing: bool = False
    unless: Unless | None = None
    preferred: Faction | None = None


class View(Struct, frozen=True, kw_only=True):
    # None for a spectator or the máster.
    seat: int | None
    goal: int
    reveal_at_once: bool = False
    round: int
    first: int
    phase: Phase
    turn: Turn
    houses: tuple[House, ...]
    hands: tuple[HandView, ...]
    board: Board
    imperium_deck_size: int
    intrigue_deck_size: int
    passed: tuple[int, ...]
    outcome: Outcome | None
