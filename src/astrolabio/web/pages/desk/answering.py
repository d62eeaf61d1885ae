"""Having a tool answer a form in another process, since refereeing a turn can take seconds.

That process imports this file, which therefore leaves Django alone.
"""

from astrolabio.bots.parcel import GameParcel, game_in, parcel_of
from astrolabio.engine.game import AnyGame
from astrolabio.tables.desk.apart import apart
from astrolabio.widgets.tools import Answer, Submission, tools_of


def answer_apart(game: AnyGame, slug: str, submission: Submission) -> Answer:
    return apart(_answer, parcel_of(game), slug, submission)


def _answer(parcel: GameParcel, slug: str, submission: Submission) -> Answer:
    game = game_in(parcel)
    tools = tools_of(game)
    assert tools is not None
    return tools.answer(game, slug, submission)
