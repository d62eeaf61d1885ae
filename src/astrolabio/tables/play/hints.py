"""A suggested move, from a bot that knows only what the seat knows."""

from typing import Any

from astrolabio.bots.pool import Thinkers
from astrolabio.bots.thinking import BotSeat
from astrolabio.engine import Refusal
from astrolabio.engine.inputs import read_move
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.engine.registry import HEURISTIC
from astrolabio.tables.play.bot_turns import question
from astrolabio.tables.play.permissions import require_in_play
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.storage import runner_of

# Apart from the bots' own, so that a request never queues behind a long search.
thinkers = Thinkers(1)


def hint_for(visit: Visit) -> Any:
    table = visit.table
    if not table.hints:
        raise Refusal(Why.HINTS_ARE_OFF)
    require_in_play(table)
    if not isinstance(visit.viewer, int):
        raise Refusal(Why.NOT_SEATED)
    seat = visit.seats[visit.viewer]
    if not seat.must_act:
        raise Refusal(EngineWhy.NOT_YOUR_TURN)
    asked = question(table, runner_of(table), [BotSeat(seat.number, HEURISTIC, seat.own_moves)])
    answer = thinkers.ask(asked).result()
    if answer is None:
        raise Refusal(EngineWhy.NOT_YOUR_TURN)
    return read_move(visit.game, answer[1])
