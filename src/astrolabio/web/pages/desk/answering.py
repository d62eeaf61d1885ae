"""Having a game's tool answer a form in another process, since refereeing a turn can take seconds.

That process imports this file, which therefore leaves Django alone.
"""

from astrolabio.bots.parcel import GameParcel, game_in, parcel_of
from astrolabio.bots.pool import Pool, ProcessLost
from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.tables.refusals import Why
from astrolabio.widgets.tools import Answer, Submission, tools_of

pool = Pool(4, seconds=60)


def answer_apart(game: AnyGame, slug: str, submission: Submission) -> Answer:
    try:
        return pool.submit(_answer, parcel_of(game), slug, submission).result()
    except ProcessLost as error:
        raise Refusal(Why.JOB_LOST) from error


def _answer(parcel: GameParcel, slug: str, submission: Submission) -> Answer:
    game = game_in(parcel)
    tools = tools_of(game)
    assert tools is not None
    return tools.answer(game, slug, submission)
