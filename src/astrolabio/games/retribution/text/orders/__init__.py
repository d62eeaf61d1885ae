"""Retribution's orders as players type them. `docs/games/retribution-orders.md` tells what is understood."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from astrolabio.engine import Refusal
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.reading.message import OrdersByLine
from astrolabio.forum.reading.orders import Order, Reading, Resign
from astrolabio.forum.reading.wrapping import LONGEST_ORDER, joined
from astrolabio.forum.refusals import Why
from astrolabio.games.retribution.moves import Answer, AnyMove, GivePieces, Request
from astrolabio.games.retribution.text.orders.clean import Scribe
from astrolabio.games.retribution.text.orders.message import Message, Part
from astrolabio.games.retribution.text.orders.speaker import GiveAllPieces
from astrolabio.games.retribution.text.orders.tokens import OrderContext, Token, Tokenizer
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.written import written
from astrolabio.games.retribution.view import View

# A Role + Player list is the longest order, and players write whole paragraphs on one line.
_LONGEST_LINE = 4 * LONGEST_ORDER


class RetributionOrders(OrdersByLine[AnyMove, View]):
    def read_line(self, line: Line, context: OrderContext) -> Sequence[Reading]:
        return self.read_lines([line], context)[0][1]

    def read_lines(
        self, lines: Sequence[Line], context: OrderContext
    ) -> list[tuple[Line, Sequence[Reading]]]:
        own, quoted = Message(context), Message(context)
        own.recall(context.waiting)
        read: list[tuple[Line, Answer | Request | Sequence[Part]]] = []
        for line in _with_their_entries(lines, own.tokenize, context):
            if len(line.text) > _LONGEST_LINE:
                read.append((line, []))
            else:
                read.append(
                    (line, written(line.text, context) or (quoted if line.quoted else own).read(line.text))
                )
        own.finish()
        return [
            (
                line,
                own.readings(line.text, meant)
                if isinstance(meant, Sequence)
                else [Order(line.text, own.scribe(meant))],
            )
            for line, meant in read
        ]

    def moves(self, clean: str, context: OrderContext) -> Sequence[AnyMove | Resign]:
        if move := written(clean[:_LONGEST_LINE], context):
            return [move]
        message = Message(context)
        parts = [part for part in message.read(clean[:_LONGEST_LINE]) if part.counts]
        message.finish()
        for part in parts:
            if part.doubt:
                raise part.doubt
        if not parts:
            raise Refusal(Why.UNREAD_ORDER)
        deeds = (part.deeds[0] for part in parts)
        pieces = message.speaker.me.pieces
        return [GivePieces(deed.to, pieces) if isinstance(deed, GiveAllPieces) else deed for deed in deeds]

    def clean_form(self, move: AnyMove, context: OrderContext) -> str:
        return Scribe(context, Tokenizer(context))(move)


def _with_their_entries(lines: Sequence[Line], tokenize: Tokenizer, context: OrderContext) -> Iterator[Line]:
    """Makes one line of a heading and what stands under it: a list of names, or "Sala:" and "Hangar"."""
    held: Line | None = None
    is_a_list = is_a_label = False
    for line in lines:
        tokens = tokenize(line.text[:_LONGEST_LINE])
        is_an_entry = _is_an_entry(tokens)
        fits = held is not None and held.quoted == line.quoted and len(held.text) < _LONGEST_LINE
        if held and fits and held.text.endswith(":") and written(f"{held.text} {line.text}", context):
            held = joined(held, line)
            continue
        if held and fits and is_a_list and is_an_entry:
            held = joined(replace(held, text=held.text.rstrip(".;,") + ","), line)
            continue
        if held and fits and is_a_label and tokens and not any(token.is_verb for token in tokens):
            held, is_a_label = joined(held, line), False
            continue
        if held:
            yield held
        held = line
        is_a_list = any(token.is_("personnel", "role_list", "hunt", "bid") for token in tokens)
        is_a_list |= is_an_entry and any(token.values(Kind.SEAT) for token in tokens)
        is_a_label = line.text.endswith(":") and any(token.is_verb for token in tokens)
        is_a_label &= not any(token.is_thing for token in tokens)
        if written(line.text, context):
            is_a_list = is_a_label = False
    if held:
        yield held


def _is_an_entry(tokens: Sequence[Token]) -> bool:
    """A name with its role or without, or an item with its bid. A name may be misspelt past knowing."""
    words = [token for token in tokens if not token.is_glue]
    kinds = (Kind.SEAT, Kind.ROLE, Kind.ITEM, Kind.NUMBER)
    known = [token for token in words if any(map(token.values, kinds)) or token.is_("pieces")]
    is_a_sentence = any(token.is_verb and not token.is_thing for token in words) or any(
        token.values(Kind.TURN) and not token.is_("and") and not token.is_thing for token in tokens
    )
    return bool(known) and len(words) - len(known) <= 1 and not is_a_sentence and not tokens[-1].is_("colon")
