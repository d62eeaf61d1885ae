"""Taking a turn back: until it draws, steals or turns up a card, or the next player moves."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Checkpoint, State
from astrolabio.games.imperium.terms import Phase


def checkpoint(state: State) -> Checkpoint | None:
    if state.phase is not Phase.TURNS or state.turn.overdue:
        return None
    return Checkpoint(replace(state.turn), [house.copy() for house in state.houses], state.board.copy())


def take_back(scene: Scene, seat: int) -> None:
    state, before = scene.state, scene.state.checkpoint
    if before is None or before.turn.seat != seat:
        raise Refusal(Why.CANNOT_TAKE_BACK)
    # If the next turn had already opened, this one comes back under a new prompt, and so with a new clock.
    if not state.turn.begun:
        state.number += 1
    state.turn, state.houses, state.board = before.turn, before.houses, before.board
    hand = state.hands[seat]
    hand.cards += before.cards
    hand.intrigues += before.intrigues
    hand.shown_cards += before.cards
    hand.shown_intrigues += before.intrigues
    state.checkpoint = None
    scene.log.announce(events.TakenBack(seat))
