"""The effects that wait for the player, each with its answers as buttons."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from astrolabio.engine import Voice
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import Effect
from astrolabio.games.imperium.moves import AnyMove, Resolve
from astrolabio.games.imperium.rules.effects.pending import COMPULSORY
from astrolabio.games.imperium.screen import glyphs
from astrolabio.games.imperium.state import Ask, Pending
from astrolabio.games.imperium.text import card_text
from astrolabio.games.imperium.view import View

_DEED_OF_ASK = {Ask.TRASH: "trash", Ask.ACQUIRE: "acquire", Ask.RETREAT: "retreat", Ask.TAKE: "take"}


class Answer(NamedTuple):
    move: Resolve
    label: str
    icons: Sequence[glyphs.Glyph] = ()


class Question(NamedTuple):
    source: str
    text: str
    compulsory: bool
    answers: list[Answer]


def questions(view: View, choices: Sequence[AnyMove], catalog: Catalog, voice: Voice) -> list[Question]:
    """Where two effects ask the same thing, the second is shown once the first is answered."""
    asked: dict[Pending, Question] = {}
    for index, moves in groupby((m for m in choices if isinstance(m, Resolve)), key=lambda move: move.step):
        pending = view.turn.steps[index]
        clause = catalog.clauses.get(pending.effect)
        effect = clause.effect if clause else Effect()
        question = Question(
            voice.name("piece", clause.source if clause else pending.effect),
            _text(pending, effect, voice),
            pending.ask in COMPULSORY,
            [_answer(move, pending, effect, view, voice) for move in moves],
        )
        asked.setdefault(pending, question)
    return list(asked.values())


def _text(pending: Pending, effect: Effect, voice: Voice) -> str:
    if pending.ask is Ask.PAY:
        return card_text.sentence(card_text.offer_text(effect, voice))
    if pending.ask in _DEED_OF_ASK:
        return card_text.sentence(card_text.deed_text(effect, _DEED_OF_ASK[pending.ask], voice))
    return voice.say(f"screen.ask.{pending.ask}", n=effect.draw)


def _answer(move: Resolve, pending: Pending, effect: Effect, view: View, voice: Voice) -> Answer:
    if move.heir is not None:
        return Answer(move, voice.name("house", move.heir))
    if move.option is not None:
        option = effect.either[move.option]
        return Answer(
            move, card_text.sentence(card_text.gains_text(option, voice))[:-1], glyphs.of_gains(option)
        )
    if move.faction:
        level = view.houses[view.turn.seat].influence[move.faction]
        way = "down" if pending.ask is Ask.PAY else "up"
        label = voice.say(f"screen.answer.{way}", faction=move.faction, level=level)
        return Answer(move, label, [glyphs.Glyph(move.faction)])
    if move.card:
        return Answer(move, voice.say(f"screen.answer.{move.pile or 'card'}", card=move.card))
    if move.troops:
        return Answer(move, voice.say("screen.answer.troops", n=move.troops))
    if pending.ask is Ask.PAY and effect.pay:
        trade = [*glyphs.of_goods(effect.pay, cost=True), glyphs.Glyph(label="→"), *glyphs.of_gains(effect)]
        return Answer(move, voice.say("screen.answer.pay"), trade)
    return Answer(move, voice.say(f"screen.answer.{pending.ask}"))
