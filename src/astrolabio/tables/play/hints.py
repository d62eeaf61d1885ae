"""A suggested move, from a bot that knows only what the seat knows."""

import logging
from dataclasses import dataclass
from typing import Any

from astrolabio.bots.pool import JobFailed, Pool, ProcessLost, TooSlow
from astrolabio.bots.thinking import BotSeat, Question, advise
from astrolabio.engine import Cause, Refusal, Voice
from astrolabio.engine.inputs import read_move
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.engine.registry import HEURISTIC
from astrolabio.tables.play.bot_turns import question
from astrolabio.tables.play.permissions import require_in_play
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.storage import runner_of

# Apart from the bots' own, so that a request never queues behind a long search.
pool = Pool(4, seconds=10)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Hint:
    move: Any
    reason: Cause | None

    def why(self, voice: Voice) -> str:
        return voice.say(f"hint.{self.reason.code}", **self.reason.facts) if self.reason else ""


def hint_for(visit: Visit) -> Hint:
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
    answer = _think_apart(asked)
    if answer is None:
        raise Refusal(EngineWhy.NOT_YOUR_TURN)
    move, reason = answer
    return Hint(read_move(visit.game, move), reason)


def _think_apart(asked: Question) -> tuple[Any, Cause | None] | None:
    """A process that dies is replaced, once. A bot that fails or is too slow would only be so again."""
    for _ in range(2):
        try:
            return pool.submit(advise, asked).result()
        except (ProcessLost, JobFailed) as error:
            logger.warning("A hint for %s failed: %r", asked.game.rules.id, error)
            if isinstance(error, TooSlow | JobFailed):
                break
    raise Refusal(Why.NO_HINT)
