"""One bot decision as a question, which another process can answer."""

import logging
from typing import Any

from msgspec import Struct

from astrolabio.bots.conversation import Spoken, Unanswered, remark_on, replies
from astrolabio.bots.foresight import foresight_of
from astrolabio.bots.parcel import GameParcel, game_in
from astrolabio.bots.random_bot import choose_at_random
from astrolabio.bots.search import SEARCH
from astrolabio.engine import Cause, Dice, Sight
from astrolabio.engine.codec import clone, plain
from astrolabio.engine.inputs import read_move
from astrolabio.engine.registry import find_bot
from astrolabio.engine.runner import Runner

logger = logging.getLogger(__name__)

# A seat and its move as plain data, or None if no bot has anything to do. Bots that talk may say more.
Answer = tuple[int, Any] | Spoken | None


class BotSeat(Struct, frozen=True):
    seat: int
    bot: str
    own_moves: int


class Question(Struct, frozen=True):
    """It holds the bots' seed and not the table's, so that no bot can know a roll ahead."""

    game: GameParcel
    players: int
    state: Any
    seed: str
    # In the order in which they are asked, with those that must act first. The first one with a move answers.
    seats: tuple[BotSeat, ...]
    # Somebody would read what they say. A post that waits for their answer goes before any move.
    talking: bool = False
    unanswered: Unanswered | None = None


def think(question: Question) -> Answer:
    game = game_in(question.game)
    if question.unanswered:
        return replies(game, question.state, question.seed, question.unanswered)
    must = game.prompt(question.state).must
    for asked in question.seats:
        sight = Sight(game, question.state, asked.seat, question.seed, asked.own_moves)
        required = asked.seat in must
        try:
            reacting = foresight_of(game) if asked.bot == SEARCH else game
            move = find_bot(asked.bot)(sight) if required else reacting.reaction(sight)
            if move is not None or required:
                trial = Runner(game, question.players, clone(question.state), Dice("trial"))
                trial.play(asked.seat, read_move(game, move))
        except Exception:
            # A faulty bot plays badly rather than stop the table.
            logger.exception("The %s bot of %s failed", asked.bot, game.id)
            move = choose_at_random(sight) if required else None
        if move is not None:
            return (remark_on(sight, move) if question.talking else None) or (asked.seat, plain(move))
    return None


def advise(question: Question) -> tuple[Any, Cause | None] | None:
    """The move of the question's one seat, with the game's reason for it."""
    answer = think(question)
    if not isinstance(answer, tuple):
        return None
    game, (asked,) = game_in(question.game), question.seats
    sight = Sight(game, question.state, asked.seat, question.seed, asked.own_moves)
    return answer[1], game.reason_for(sight, read_move(game, answer[1]))
