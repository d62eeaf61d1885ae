"""Taking a turn back: until it draws, steals or turns up a card, or the next player moves."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import Checkpoint, State
from astrolabio.games.imperium.table import TURNS


def checkpoint(state: State) -> Checkpoint | None:
    if state.phase is not TURNS or state.turn.overdue:
        return None
    return Checkpoint(replace(state.turn), [*map(replace, state.houses)], state.board.copy())


def take_back(play: Play, seat: int) -> None:
    state, before = play.state, play.state.checkpoint
    if before is None or before.turn.seat != seat:
        raise Refusal(Why.CANNOT_TAKE_BACK)
    # Within the same turn the clock runs on. One that had closed opens again under a new prompt.
    if not state.turn.begun:
        state.number += 1
    state.turn, state.houses, state.board = before.turn, before.houses, before.board
    state.hands[seat].cards += before.cards
    state.hands[seat].intrigues += before.intrigues
    state.checkpoint = None
    play.announce(events.TakenBack(seat))
