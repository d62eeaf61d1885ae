"""Imperios' orders at a table, read by the same reader as the referee's files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from astrolabio.engine import Refusal, SuppliedRoll
from astrolabio.forum.reading.chatter import has_second_thoughts
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.reading.orders import Chatter, Context, Doubt, Order, Orders, Reading, Resign
from astrolabio.forum.refusals import Why
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.rules import turn
from astrolabio.games.imperios.rules.actions.resolution import ACTION, subjects
from astrolabio.games.imperios.secrecy.belief import believed
from astrolabio.games.imperios.text.orders import deals
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.grammar.editing import edit_in
from astrolabio.games.imperios.text.orders.guesses import mended
from astrolabio.games.imperios.text.orders.meanings import meaning_of
from astrolabio.games.imperios.text.orders.message import Heard
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.phrasing import Phraser
from astrolabio.games.imperios.text.orders.statements import Answer, Resignation, Statement
from astrolabio.games.imperios.text.orders.transcript import read_message
from astrolabio.games.imperios.view import View
from astrolabio.widgets.templating import signed

AtTable = Context[AnyMove, View]

_MOST_GUESSES = 4


class ImperiosOrders(Orders[AnyMove, View]):
    def understand(self, message: str, context: AtTable) -> Sequence[Reading]:
        empire = _Empire(context)
        try:
            heard = read_message(message, empire.names, context.seat)
        except Refusal as refusal:
            return [Doubt(message, refusal)]
        first_order = next((place for place, each in enumerate(heard) if each.is_own_order), len(heard))
        return [
            reading
            for place, each in enumerate(heard)
            for reading in empire.readings(each, is_above_its_orders=place < first_order)
        ]

    def moves(self, clean: str, context: AtTable) -> Sequence[AnyMove | Resign]:
        empire = _Empire(context)
        offers, standing = context.view.offers, context.view.empires[context.seat]
        played: list[AnyMove | Resign] = []
        for statement in empire.statements(clean):
            intent = statement.intent
            if isinstance(intent, Resignation):
                played.append(Resign())
            elif isinstance(intent, Answer):
                played.append(deals.answered(offers, context.seat, intent))
            elif not (isinstance(intent, moves.Ready) and standing.ready):
                played.append(
                    (not statement.is_apart and deals.agreement(offers, context.seat, intent)) or intent
                )
        return played

    def clean_form(self, move: AnyMove, context: AtTable) -> str:
        clean = _Empire(context).phraser.phrase(move)
        would_accept = deals.agreement(context.view.offers, context.seat, move)
        return clean + context.voice.say("phrase.apart") if would_accept else clean

    def rolls(self, clean: str, context: AtTable) -> Sequence[SuppliedRoll]:
        empire = _Empire(context)
        state = empire.names.state
        listed, rolls = list(state.empires[context.seat].orders), []
        for statement in empire.statements(clean):
            if isinstance(statement.intent, moves.Order):
                listed.append(statement.intent)
            if statement.dice is not None:
                phase, subject = turn.prompt(state).id, subjects(listed)[-1]
                rolls.append(
                    SuppliedRoll(
                        phase=phase, purpose=ACTION, seat=context.seat, subject=subject, values=statement.dice
                    )
                )
        return rolls


class _Empire:
    """One seat's orders, in the galaxy as it knows it."""

    def __init__(self, context: AtTable) -> None:
        self.context = context
        self.seat = context.seat

    @cached_property
    def names(self) -> Gazetteer:
        context = self.context
        others = [*context.other_names, *[()] * len(context.names)]
        players = [
            (name, seat) for seat, first in enumerate(context.names) for name in (first, *others[seat])
        ]
        return Gazetteer(believed(context.view), context.game.content, players, knower=self.seat)

    @cached_property
    def phraser(self) -> Phraser:
        return Phraser(self.names, self.seat, self.context.voice)

    def statements(self, clean: str) -> Sequence[Statement]:
        line = Line(1, clean, clean, numbering="1.")
        if (edit := edit_in(line, self.names, self.seat)) is not None:
            return [Statement(line, self.seat, edit)]
        meaning = meaning_of(line, self.names, self.seat)
        if not meaning.statements:
            raise meaning.refusal or Refusal(Fault.NO_VERB, candidates=[])
        if not self.context.brought_dice and any(statement.dice for statement in meaning.statements):
            raise Refusal(Fault.DICE_NOT_TAKEN)
        return meaning.statements

    def readings(self, heard: Heard, is_above_its_orders: bool) -> Iterator[Reading]:
        meaning, line = heard.meaning, heard.meaning.line
        if line.struck and line.text:
            yield Chatter(line.struck)
        if not meaning.is_an_order or (line.quoted and not heard.reservation):
            yield self._chatter(line) if is_above_its_orders else Chatter(line.written)
        elif meaning.refusal is not None:
            guesses = (self._clean(each) for each in mended(meaning, self.names, self.seat))
            why = Refusal(heard.reservation.why) if heard.reservation else meaning.refusal
            yield Doubt(line.written, why, tuple(dict.fromkeys(islice(guesses, _MOST_GUESSES))))
        elif heard.reservation is not None:
            for statement in meaning.statements:
                yield Doubt(line.written, Refusal(heard.reservation.why), (self._clean(statement),))
        else:
            yield from map(self._reading, meaning.statements)

    def _chatter(self, line: Line) -> Reading:
        has_orders = self.context.waiting or self.names.state.empires[self.seat].orders
        if has_orders and not line.quoted and has_second_thoughts(line.text):
            return Doubt(
                line.written, Refusal(Why.SECOND_THOUGHTS), (self.phraser.phrase(moves.SetOrders(())),)
            )
        return Chatter(line.written)

    def _reading(self, statement: Statement) -> Reading:
        words, intent, dice = statement.line.written, statement.intent, statement.dice
        if dice is not None and not self.context.brought_dice:
            return Doubt(words, Refusal(Fault.DICE_NOT_TAKEN), (self._clean(statement),))
        if isinstance(intent, Answer):
            try:
                statement = replace(
                    statement, intent=deals.answered(self.context.view.offers, self.seat, intent)
                )
            except Refusal as refusal:
                # With no offer yet, it may be in a message that is still to be played.
                open_offers = refusal.facts.get("offers")
                replies = (
                    [deals.reply_to(o, intent) for o in open_offers]
                    if isinstance(open_offers, list)
                    else [intent]
                )
                return Doubt(words, refusal, tuple(map(self.phraser.phrase, replies)))
        return Order(words, self._clean(statement), "" if dice is None else signed(sum(dice)))

    def _clean(self, statement: Statement) -> str:
        clean = self.phraser.phrase(statement.intent, statement.dice if self.context.brought_dice else None)
        if isinstance(statement.intent, moves.NamePlanet):
            # Its old name will be gone when the orders below are played.
            self.phraser.by_cell.add(statement.intent.planet)
        return clean + self.context.voice.say("phrase.apart") if statement.is_apart else clean
