"""What a move would do. The rules themselves play it, on a copy of the game that is made from one view.

In that copy every card that the viewer cannot know is a blank, which does nothing. So a preview uses no
secret, and what it promises is what happens, whatever is drawn.
"""

from copy import copy
from functools import lru_cache
from typing import NamedTuple

from astrolabio.engine import Dice, Event, Log, Text
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Card, Intrigue, Timing, slots_of
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.rules import rounds, takeback, turns
from astrolabio.games.imperium.rules.effects import pending
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.rules.setup import deal_conflicts
from astrolabio.games.imperium.state import Hand, House, Pending, State
from astrolabio.games.imperium.terms import Ask
from astrolabio.games.imperium.view import View

# No piece can have this id.
_BLANK = "?"
_SHOWS_A_HIDDEN_CARD = events.CardsSeen | events.IntriguesSeen | events.LootSeen | events.RowRefilled


class Preview(NamedTuple):
    # What everybody would be told, as far as the player's next decision.
    events: tuple[Event, ...]
    # The player's house at that point.
    house: House
    # The effects that would then wait for an answer.
    questions: tuple[Pending, ...]
    # It draws cards during a reveal. They are revealed too, so there may be more than is promised.
    may_give_more: bool
    # It could not be taken back.
    final: bool


def preview(move: AnyMove, view: View, catalog: Catalog, *, can_take_back: bool) -> Preview:
    """For a legal move of the seat whose turn and view this is."""
    scene = Scene(_state_as_seen(view, catalog), _with_blanks(catalog), Dice("preview"), Log())
    state, turn, house = scene.state, scene.turn, scene.house
    if can_take_back:
        state.checkpoint = takeback.checkpoint(state)
    turns.play(scene, turn.seat, move)
    if state.turn is turn or state.turn.revealing:
        rounds.reach_a_decision(scene)
    told = [entry.event for entry in scene.log.entries]
    asked = (Pending(move.ask, move.effect) for move in pending.answers(state, scene.catalog) if move.ask)
    questions, after = tuple(dict.fromkeys(asked)), house.copy()
    draws = any(isinstance(each, events.Drew) for each in told) or any(q.ask is Ask.DRAW for q in questions)
    may_give_more = draws and state.turn.revealing
    # What follows by itself can also make a turn final: the rival's move, or the start of the combat.
    rounds.carry_on(scene, turn)
    certain = tuple(event for event in told if _is_certain(event))
    return Preview(certain, after, questions, may_give_more, state.checkpoint is None)


def _is_certain(event: Event) -> bool:
    if isinstance(event, events.Revealed):
        return _BLANK not in event.cards
    return not isinstance(event, _SHOWS_A_HIDDEN_CARD)


def _state_as_seen(view: View, catalog: Catalog) -> State:
    hands = [
        Hand([_BLANK] * hand.deck_size, [_BLANK] * hand.hand_size, [_BLANK] * hand.intrigue_count)
        for hand in view.hands
    ]
    own, seen = hands[view.turn.seat], view.hands[view.turn.seat]
    own.cards, own.intrigues = list(seen.cards), list(seen.intrigues)
    own.passing, own.unless = seen.passing, seen.unless
    return State(
        goal=view.goal,
        reveal_at_once=view.reveal_at_once,
        first=view.first,
        phase=view.phase,
        turn=copy(view.turn),
        houses=[house.copy() for house in view.houses],
        hands=hands,
        board=view.board.copy(),
        imperium_deck=[_BLANK] * view.imperium_deck_size,
        intrigue_deck=[_BLANK] * view.intrigue_deck_size,
        conflict_deck=deal_conflicts(catalog, view.board.conflicts, Dice("preview").draw("conflicts")),
        passed=list(view.passed),
    )


@lru_cache(maxsize=16)
def _with_blanks(catalog: Catalog) -> Catalog:
    card, intrigue = Card(_BLANK, Text()), Intrigue(_BLANK, Text(), Timing.ENDGAME, effects=())
    catalog = copy(catalog)
    catalog.cards = catalog.cards | {_BLANK: card}
    catalog.intrigues = catalog.intrigues | {_BLANK: intrigue}
    catalog.slots = catalog.slots | {(_BLANK, slot): () for slot in slots_of(card) | slots_of(intrigue)}
    return catalog
