"""Having a tool answer a form in another process, since refereeing a turn can take seconds.

That process imports this file, which therefore leaves Django alone.
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from astrolabio.bots.parcel import GameParcel, game_in, parcel_of
from astrolabio.bots.pool import Pool, ProcessLost
from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.tables.refusals import Why
from astrolabio.widgets.tools import Answer, Submission, tools_of

P = ParamSpec("P")
T = TypeVar("T")

pool = Pool(4, seconds=60)


def answer_apart(game: AnyGame, slug: str, submission: Submission) -> Answer:
    return apart(_answer, parcel_of(game), slug, submission)


def apart(job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """Runs a job in a low-priority process, and raises its `Refusal` here."""
    try:
        answer = pool.submit(_or_refusal, job, *arguments, **named).result()
    except ProcessLost as error:
        raise Refusal(Why.JOB_LOST) from error
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _or_refusal(job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T | Refusal:
    try:
        return job(*arguments, **named)
    except Refusal as refusal:
        return refusal


def _answer(parcel: GameParcel, slug: str, submission: Submission) -> Answer:
    game = game_in(parcel)
    tools = tools_of(game)
    assert tools is not None
    return tools.answer(game, slug, submission)
