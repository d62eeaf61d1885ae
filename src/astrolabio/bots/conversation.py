"""What a table's bots say, as a question that another process can answer."""

import logging
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from astrolabio.bots.talk import Heard, Remark, talk_of, worded
from astrolabio.engine import THREAD, Dice, Event, Sight
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.forum.reading.orders import context_of

logger = logging.getLogger(__name__)

# So that naming every bot fills no page. In private, one answers for all.
MOST_REPLIES_IN_THE_THREAD = 3


class Unanswered(Struct, frozen=True):
    message: int
    heard: Heard
    names: tuple[str, ...]
    # The bots that have read it, each with its latest events.
    listeners: Mapping[int, tuple[Event, ...]]


class Utterance(Struct, frozen=True):
    seat: int
    channel: str
    # By language.
    texts: dict[str, str]
    # As plain data. The words are posted only if it is played.
    move: Any = None


class Spoken(Struct, frozen=True):
    utterances: tuple[Utterance, ...]
    # The message that they answer.
    message: int | None = None


def remark_on(sight: Sight[Any, Any, Any], move: Any) -> Spoken | None:
    talk = talk_of(sight.game)
    try:
        remark = talk.remark(sight, move) if talk else None
        texts = worded(remark, sight.game, sight.view, sight.luck) if remark else {}
    except Exception:
        logger.exception("A bot of %s failed to speak", sight.game.id)
        return None
    return Spoken((Utterance(sight.seat, remark.channel, texts, plain(move)),)) if remark else None


def replies(game: AnyGame, state: Any, seed: str, asked: Unanswered) -> Spoken:
    talk, heard = talk_of(game), asked.heard
    said: list[Utterance] = []
    for seat, told in asked.listeners.items():
        if talk is None or len(said) == (MOST_REPLIES_IN_THE_THREAD if heard.channel == THREAD else 1):
            break
        if all(channel.id != heard.channel for channel in game.channels(state, seat)):
            continue
        try:
            context = context_of(game, state, seat, "es", asked.names)
            if remark := talk.reply(heard, context, told):
                said.append(_uttered(remark, game, context.view, seat, f"talk|{seed}|{seat}|{heard.words}"))
        except Exception:
            # A faulty bot keeps quiet rather than stop the table.
            logger.exception("A bot of %s failed to answer", game.id)
    return Spoken(tuple(said), asked.message)


def _uttered(remark: Remark[Any], game: AnyGame, view: Any, seat: int, seed: str) -> Utterance:
    texts = worded(remark, game, view, Dice(seed).draw("words"))
    return Utterance(seat, remark.channel, texts, None if remark.move is None else plain(remark.move))
