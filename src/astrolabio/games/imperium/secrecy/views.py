"""From the state to one viewer's view."""

from copy import copy

from astrolabio.engine import Onlooker, Viewer
from astrolabio.games.imperium.state import Hand, State
from astrolabio.games.imperium.view import HandView, View


def view_of(state: State, viewer: Viewer) -> View:
    return View(
        seat=viewer if isinstance(viewer, int) else None,
        goal=state.goal,
        reveal_at_once=state.reveal_at_once,
        round=len(state.board.conflicts),
        first=state.first,
        phase=state.phase,
        turn=copy(state.turn),
        houses=tuple(house.copy() for house in state.houses),
        hands=tuple(_hand_view(hand, seat, viewer) for seat, hand in enumerate(state.hands)),
        board=state.board.copy(),
        imperium_deck_size=len(state.imperium_deck),
        intrigue_deck_size=len(state.intrigue_deck),
        passed=tuple(state.passed),
        outcome=state.outcome,
    )


def _hand_view(hand: Hand, seat: int, viewer: Viewer) -> HandView:
    sizes = len(hand.cards), len(hand.deck), len(hand.intrigues)
    if viewer not in (seat, Onlooker.MASTER):
        known = tuple(sorted(hand.intrigues_known_to(viewer)))
        return HandView(*sizes, cards=tuple(sorted(hand.shown_cards)), intrigues=known)
    cards, deck, intrigues = (tuple(sorted(pile)) for pile in (hand.cards, hand.deck, hand.intrigues))
    return HandView(*sizes, cards, deck, intrigues, hand.passing, hand.unless, hand.preferred)
