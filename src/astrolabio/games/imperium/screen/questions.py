"""The effects that wait for the player, each with its answers as buttons."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from astrolabio.engine import Voice
from astrolabio.games.imperium import card_text
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import Effect
from astrolabio.games.imperium.moves import AnyMove, Resolve
from astrolabio.games.imperium.rules.steps import COMPULSORY
from astrolabio.games.imperium.screen import glyphs
from astrolabio.games.imperium.table import Ask, Step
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
    """Two steps that ask the same thing are put one after the other."""
    asked: dict[Step, Question] = {}
    for index, moves in groupby((m for m in choices if isinstance(m, Resolve)), key=lambda move: move.step):
        step = view.turn.steps[index]
        clause = catalog.clauses.get(step.effect)
        effect = clause.effect if clause else Effect()
        question = Question(
            voice.name("piece", clause.source if clause else step.effect),
            _text(step, effect, voice),
            step.ask in COMPULSORY,
            [_answer(move, step, effect, view, voice) for move in moves],
        )
        asked.setdefault(step, question)
    return list(asked.values())


def _text(step: Step, effect: Effect, voice: Voice) -> str:
    if step.ask is Ask.PAY:
        return card_text.sentence(card_text.offer_text(effect, voice))
    if step.ask in _DEED_OF_ASK:
        return card_text.sentence(card_text.deed_text(effect, _DEED_OF_ASK[step.ask], voice))
    return voice.say(f"screen.ask.{step.ask}", n=effect.draw)


def _answer(move: Resolve, step: Step, effect: Effect, view: View, voice: Voice) -> Answer:
    if move.heir is not None:
        return Answer(move, voice.name("house", move.heir))
    if move.option is not None:
        option = effect.either[move.option]
        return Answer(
            move, card_text.sentence(card_text.gains_text(option, voice))[:-1], glyphs.of_gains(option)
        )
    if move.faction:
        level = view.houses[view.turn.seat].influence[move.faction]
        way = "down" if step.ask is Ask.PAY else "up"
        label = voice.say(f"screen.answer.{way}", faction=move.faction, level=level)
        return Answer(move, label, [glyphs.Glyph(move.faction)])
    if move.card:
        return Answer(move, voice.say(f"screen.answer.{move.pile or 'card'}", card=move.card))
    if move.troops:
        return Answer(move, voice.say("screen.answer.troops", n=move.troops))
    if step.ask is Ask.PAY and effect.pay:
        trade = [*glyphs.of_goods(effect.pay, cost=True), glyphs.Glyph(label="→"), *glyphs.of_gains(effect)]
        return Answer(move, voice.say("screen.answer.pay"), trade)
    return Answer(move, voice.say(f"screen.answer.{step.ask}"))
