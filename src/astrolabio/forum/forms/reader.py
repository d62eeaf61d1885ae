"""The `Orders` of a game that declares its sentences. `docs/authors/orders.md` shows one."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from astrolabio.engine import Refusal
from astrolabio.forum.forms.grammar import Matcher, Said, grammar_in
from astrolabio.forum.forms.slots import Name, Number, Slot, words_of
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.reading.message import OrdersByLine
from astrolabio.forum.reading.names import Directory
from astrolabio.forum.reading.orders import Context, Doubt, MoveT, Order, Resign, View
from astrolabio.forum.refusals import Why

_MOST_SLIPS = 2
_MOST_GUESSES = 4
# Slips are looked for only in a line that is short enough to be a sentence or two.
_WORDS_WITH_SLIPS = 16


class OrdersByForm(OrdersByLine[MoveT, View]):
    """A sentence is read with no regard to what is legal, so that one message can hold a whole turn.

    Its clean form is the phrase `order.<form>`, and then, for each blank that is filled,
    `order.<form>.<blank>` or `order.any.<blank>` if there is one. The form `resign` leaves the game.
    """

    grammar: Path

    # Those of the last context. Making them costs more than reading a line.
    _made: tuple[Context[MoveT, View], Mapping[str, Slot]] | None = None

    @abstractmethod
    def slots(self, context: Context[MoveT, View]) -> Mapping[str, Slot]:
        """By the names that the forms give to their blanks."""

    @abstractmethod
    def said(self, move: MoveT, context: Context[MoveT, View]) -> Said: ...

    @abstractmethod
    def move(self, said: Said, context: Context[MoveT, View]) -> MoveT:
        """Raises `Refusal` if the sentence comes to no move now."""

    def spelt_out(self, said: Said, context: Context[MoveT, View]) -> Sequence[Said]:
        """What a sentence may mean, where it leaves a choice open."""
        return [said]

    def names(self, context: Context[MoveT, View]) -> Sequence[Directory[Any]]:
        return [slot.directory for slot in self._slots(context).values() if isinstance(slot, Name)]

    def clean_form(self, move: MoveT, context: Context[MoveT, View]) -> str:
        return self._written(self.said(move, context), context)

    def moves(self, clean: str, context: Context[MoveT, View]) -> Sequence[MoveT | Resign]:
        readings = self._readings(words_of(clean), context)
        meant = {each for reading in readings for said in reading for each in self.spelt_out(said, context)}
        if len(meant) != 1 or len(readings[0]) != 1:
            raise Refusal(Why.UNCLEAR_ORDER if readings else Why.UNREAD_ORDER)
        (said,) = meant
        return [Resign() if said.form == "resign" else self.move(said, context)]

    def read_line(self, line: Line, context: Context[MoveT, View]) -> Sequence[Order | Doubt]:
        words = words_of(line.text)
        if readings := self._readings(words, context):
            why = Why.HEDGED_ORDER if {"?", "¿"} & set(line.text) else None
            return [*self._told(line, readings, why, context)]
        if len(words) <= _WORDS_WITH_SLIPS and (readings := self._readings(words, context, _MOST_SLIPS)):
            return [*self._told(line, readings, Why.UNREAD_ORDER, context)]
        grammar = grammar_in(self.grammar)
        found = list(Matcher(grammar, self._slots(context), words).among_other_words())
        is_meant = (line.is_listed and words) or grammar.opens_a_sentence(words)
        # One word alone, such as "paso", is as likely to be part of the talk.
        if telling := [said for said, length in found if is_meant or length > 1]:
            return [*self._told(line, [telling], Why.UNREAD_ORDER, context)]
        return [Doubt(line.written, Refusal(Why.UNREAD_ORDER))] if is_meant else []

    def _slots(self, context: Context[MoveT, View]) -> Mapping[str, Slot]:
        made = self._made
        if made is None or made[0] is not context:
            made = self._made = context, self.slots(context)
        return made[1]

    def _readings(
        self, words: Sequence[str], context: Context[MoveT, View], slips: int = 0
    ) -> list[tuple[Said, ...]]:
        return [
            each
            for each in Matcher(grammar_in(self.grammar), self._slots(context), words, slips).readings()
            if each
        ]

    def _told(
        self, line: Line, readings: Sequence[Sequence[Said]], why: Why | None, context: Context[MoveT, View]
    ) -> Iterator[Order | Doubt]:
        for alike in zip(*readings, strict=True):
            meant = (each for said in alike for each in self.spelt_out(said, context))
            cleans = tuple(dict.fromkeys(self._written(said, context) for said in meant))
            if why is None and len(cleans) == 1:
                yield Order(line.written, cleans[0])
            else:
                yield Doubt(line.written, Refusal(why or Why.UNCLEAR_ORDER), cleans[:_MOST_GUESSES])

    def _written(self, said: Said, context: Context[MoveT, View]) -> str:
        voice, slots = context.voice, self._slots(context)
        # A number stays one, for the sake of plurals.
        facts = {
            name: said.values[name] if isinstance(slot, Number) else slot.write(said.values[name])
            for name, slot in slots.items()
            if name in said.values
        }
        keys = [
            f"order.{said.form}",
            *(f"order.{form}.{name}" for name in facts for form in (said.form, "any")),
        ]
        return "".join(voice.say(key, **facts) for key in keys if voice.knows(key))
