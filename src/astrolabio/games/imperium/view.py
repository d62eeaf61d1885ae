"""What a seat, a spectator or the máster may know."""

from copy import copy

from msgspec import Struct

from astrolabio.engine import Onlooker, Outcome, Viewer
from astrolabio.games.imperium.state import Hand, State
from astrolabio.games.imperium.table import Board, House, Phase, Turn


class HandView(Struct, frozen=True):
    """The counts are public. The rest is filled in for the seat itself and for the máster."""

    hand_size: int
    deck_size: int
    intrigue_count: int
    cards: tuple[str, ...] = ()
    # In alphabetical order, which says nothing of the real one.
    deck: tuple[str, ...] = ()
    # Of a rival, those that it stole from the viewer and has not played.
    intrigues: tuple[str, ...] = ()
    passing: bool = False


class View(Struct, frozen=True, kw_only=True):
    # None for a spectator or the máster.
    seat: int | None
    goal: int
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


def view_of(state: State, viewer: Viewer) -> View:
    sees_all = viewer is Onlooker.MASTER
    return View(
        seat=viewer if isinstance(viewer, int) else None,
        goal=state.goal,
        round=len(state.board.conflicts),
        first=state.first,
        phase=state.phase,
        turn=copy(state.turn),
        houses=tuple([house.copy() for house in state.houses]),
        hands=tuple(
            [
                _open(hand) if sees_all or seat == viewer else _closed(hand, viewer)
                for seat, hand in enumerate(state.hands)
            ]
        ),
        board=state.board.copy(),
        imperium_deck_size=len(state.imperium_deck),
        intrigue_deck_size=len(state.intrigue_deck),
        passed=tuple(state.passed),
        outcome=state.outcome,
    )


def _open(hand: Hand) -> HandView:
    cards, deck, intrigues = (
        tuple(sorted(hand.cards)),
        tuple(sorted(hand.deck)),
        tuple(sorted(hand.intrigues)),
    )
    return HandView(len(cards), len(deck), len(intrigues), cards, deck, intrigues, hand.passing)


def _closed(hand: Hand, viewer: Viewer) -> HandView:
    known = tuple(sorted(hand.known_to(viewer))) if hand.stolen else ()
    return HandView(len(hand.cards), len(hand.deck), len(hand.intrigues), intrigues=known)
