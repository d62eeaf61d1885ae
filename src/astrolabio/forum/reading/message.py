"""Reading one player's message line by line, for a game that only has to say what a line orders."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from astrolabio.engine import Refusal
from astrolabio.forum.reading import chatter
from astrolabio.forum.reading.headings import Claim, claim_in
from astrolabio.forum.reading.lines import Line, lines_of
from astrolabio.forum.reading.names import Directory
from astrolabio.forum.reading.orders import Chatter, Context, Doubt, MoveT, Order, Orders, Reading, View
from astrolabio.forum.reading.wrapping import LONGEST_ORDER, unwrapped
from astrolabio.forum.refusals import Why

# Beyond this many it is no player's message, and nobody would settle its doubts one by one.
MOST_LINES_OF_A_MESSAGE = 500


class OrdersByLine(Orders[MoveT, View]):
    """It deals with markup, lists, wrapped lines, quotations, second thoughts and others' headings."""

    @abstractmethod
    def read_line(self, line: Line, context: Context[MoveT, View]) -> Sequence[Reading]:
        """What the line orders, or may be meant to. Nothing, if it is chatter."""

    def read_lines(
        self, lines: Sequence[Line], context: Context[MoveT, View]
    ) -> Sequence[tuple[Line, Sequence[Reading]]]:
        """Override it where one line bears on another, as a pronoun or the entries of a list do."""
        return [
            (line, self.read_line(line, context) if 0 < len(line.text) <= LONGEST_ORDER else ())
            for line in lines
        ]

    def names(self, context: Context[MoveT, View]) -> Sequence[Directory[Any]]:
        """Those that a wrapped line may cut in two."""
        return [context.seats]

    def understand(self, message: str, context: Context[MoveT, View]) -> Sequence[Reading]:
        try:
            lines = lines_of(message, context.names, MOST_LINES_OF_A_MESSAGE)
        except Refusal as refusal:
            return [Doubt(message, refusal)]
        read = self.read_lines(unwrapped(lines, self.names(context)), context)
        has_own_orders = any(found for line, found in read if not line.quoted)
        readings: list[Reading] = []
        # Why the orders from here on cannot be taken as they stand.
        reservation: Why | None = None
        for line, found in read:
            if line.struck and found:
                readings.append(Chatter(line.struck))
            if line.quoted and found and not has_own_orders:
                readings += [in_doubt(each, Why.QUOTED_ORDER) for each in found]
            elif found and not line.quoted:
                readings += [in_doubt(each, reservation) if reservation else each for each in found]
            elif len(line.text) > LONGEST_ORDER and not line.quoted:
                readings.append(Doubt(line.written, Refusal(Why.LINE_TOO_LONG, most=LONGEST_ORDER)))
            elif any(map(str.isalnum, line.written)):
                if not line.quoted:
                    readings = _as_taken_back(readings, line)
                    reservation = _reservation(line, context, readings) or reservation
                readings.append(Chatter(line.written))
        return readings


def in_doubt(reading: Reading, why: Why) -> Reading:
    """An order becomes a doubt that one tap settles."""
    return Doubt(reading.words, Refusal(why), (reading.clean,)) if isinstance(reading, Order) else reading


def _as_taken_back(above: list[Reading], line: Line) -> list[Reading]:
    if chatter.has_second_thoughts(line.text):
        return [in_doubt(each, Why.SECOND_THOUGHTS) for each in above]
    if above and chatter.hedges_what_is_above(line.text):
        return [*above[:-1], in_doubt(above[-1], Why.HEDGED_ORDER)]
    return above


def _reservation(line: Line, context: Context[Any, Any], above: Sequence[Reading]) -> Why | None:
    if claim_in(line.text, context.seats, context.seat) is Claim.PLAIN:
        return Why.ANOTHER_SENDER
    if chatter.is_attribution(line.text) and any(isinstance(each, Order) for each in above):
        return Why.QUOTED_ORDER
    return Why.HEDGED_ORDER if chatter.hedges_what_follows(line.text) else None
