"""The effects that wait for the player, each with its answers as buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from astrolabio.engine import Voice
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import Effect
from astrolabio.games.imperium.moves import AnyMove, Resolve
from astrolabio.games.imperium.screen import glyphs
from astrolabio.games.imperium.state import Pending
from astrolabio.games.imperium.terms import Ask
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
    answers: Sequence[Answer] = ()


def questions(view: View, choices: Sequence[AnyMove], catalog: Catalog, voice: Voice) -> list[Question]:
    """Two effects that ask the same thing make one question, which is put again once it is answered."""
    asked: dict[Pending, list[Resolve]] = {}
    for move in choices:
        if isinstance(move, Resolve) and move.ask:
            alike = asked.setdefault(Pending(move.ask, move.effect), [])
            if not alike or alike[0].step == move.step:
                alike.append(move)
    return [
        question(pending, catalog, voice)._replace(
            answers=[_answer(move, pending, _effect_of(pending, catalog), view, voice) for move in moves]
        )
        for pending, moves in asked.items()
    ]


def question(pending: Pending, catalog: Catalog, voice: Voice) -> Question:
    """Without its answers."""
    effect, clause = _effect_of(pending, catalog), catalog.clauses.get(pending.effect)
    if pending.ask is Ask.PAY:
        text = card_text.sentence(card_text.offer_text(effect, voice))
    elif pending.ask in _DEED_OF_ASK:
        text = card_text.sentence(card_text.deed_text(effect, _DEED_OF_ASK[pending.ask], voice))
    else:
        text = voice.say(f"screen.ask.{pending.ask}", n=effect.draw)
    return Question(voice.name("piece", clause.source if clause else pending.effect), text)


def _effect_of(pending: Pending, catalog: Catalog) -> Effect:
    """A tie for an alliance comes from no effect, and gets an empty one."""
    return catalog.clauses[pending.effect].effect if pending.effect in catalog.clauses else Effect()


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
