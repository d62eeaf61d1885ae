"""The moves on offer to a seat.

An order already given is listed only as its `Withdraw`, although a new one would replace it. Amounts,
lists and set phrases are samples.
"""

from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import AnyMove, NotReady, Ready
from astrolabio.games.retribution.rules.choices import anytime, by_day, by_night
from astrolabio.games.retribution.state import State

_READY, _NOT_READY = Ready(), NotReady()


def list_choices(state: State, content: Content, seat: int) -> list[AnyMove]:
    sheet = state.sheets[seat]
    found: list[AnyMove] = [_READY if seat in state.waiting else _NOT_READY]
    if state.board.night:
        by_night.add(found, state, sheet)
    else:
        by_day.add(found, state, content, sheet)
    anytime.add(found, state, sheet)
    return found
