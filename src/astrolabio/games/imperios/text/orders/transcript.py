"""Reading a file of orders, or one message: every line becomes statements, a problem, or listed chatter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from astrolabio.engine import Refusal
from astrolabio.forum.reading.headings import Claim, claim_in
from astrolabio.forum.reading.lines import MOST_LINES, Line, lines_of
from astrolabio.forum.reading.message import MOST_LINES_OF_A_MESSAGE
from astrolabio.forum.reading.wrapping import LONGEST_ORDER, may_continue, unwrapped
from astrolabio.forum.refusals import Why
from astrolabio.games.imperios.moves import Automatic, NamePlanet, Order
from astrolabio.games.imperios.rules.fudge import BEST
from astrolabio.games.imperios.text.orders import headings
from astrolabio.games.imperios.text.orders.faults import MOST_PROBLEMS, Fault, Problem, Remark
from astrolabio.games.imperios.text.orders.grammar.dice import is_a_rule, read_dice
from astrolabio.games.imperios.text.orders.grammar.editing import edit_in
from astrolabio.games.imperios.text.orders.grammar.tokens import Token, tokens_of
from astrolabio.games.imperios.text.orders.lexicon import Word
from astrolabio.games.imperios.text.orders.meanings import Meaning, as_one_order, meaning_of
from astrolabio.games.imperios.text.orders.message import Heard, Message, Reservation
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.reports import echoes
from astrolabio.games.imperios.text.orders.statements import Statement


@dataclass
class Transcript:
    """All that a file of orders says, before the rules have judged any of it."""

    initiative: tuple[int, ...] | None = None
    # The empires that have a heading, and so have not missed the turn.
    present: list[int] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    chatter: list[Line] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def read_transcript(text: str, names: Gazetteer) -> Transcript:
    """Everybody's messages, each under its empire's heading."""
    reader = _Reader(names, None)
    try:
        reader.read(text, MOST_LINES)
    except Refusal as refusal:
        return Transcript(problems=[Problem(refusal)])
    for message in reader.messages:
        _write_down(message, reader.transcript)
    reader.transcript.remarks.sort(key=lambda remark: remark.line.number if remark.line else 0)
    return reader.transcript


def read_message(text: str, names: Gazetteer, sender: int) -> list[Heard]:
    """One message, whose sender no heading in it can change. Raises `Refusal` if it cannot be read at all."""
    reader = _Reader(names, sender)
    reader.read(text, MOST_LINES_OF_A_MESSAGE)
    return list(reader.message.closed())


def _write_down(message: Message, transcript: Transcript) -> None:
    seat = message.seat
    asked = {problem.line for problem in transcript.problems}
    is_a_second_block = any(statement.seat == seat for statement in transcript.statements)
    for heard in message.closed():
        line, reservation = heard.meaning.line, heard.reservation
        if len(transcript.problems) >= MOST_PROBLEMS:
            return
        if reservation is not None:
            if reservation.cause not in asked:
                asked.add(reservation.cause)
                transcript.problems.append(_question(reservation, seat))
        elif not heard.meaning.is_an_order:
            transcript.chatter.append(line)
        elif line.quoted:
            transcript.remarks.append(Remark("quoted", line, seat))
        elif heard.meaning.refusal or is_a_second_block:
            transcript.problems.append(
                Problem(heard.meaning.refusal or Refusal(Fault.EMPIRE_TWICE), line, seat)
            )
            is_a_second_block = is_a_second_block and heard.meaning.refusal is not None
        else:
            transcript.statements += heard.meaning.statements


def _question(reservation: Reservation, seat: int | None) -> Problem:
    if reservation.why == Why.ANOTHER_SENDER:
        return Problem(Refusal(Fault.UNCLEAR_HEADING), reservation.cause)
    return Problem(Refusal(reservation.why), reservation.cause, seat)


class _Reader:
    def __init__(self, names: Gazetteer, sender: int | None) -> None:
        self.names = names
        self.sender = sender
        self.echoes = echoes(tuple(race.name for race in names.content.races))
        self.transcript = Transcript()
        self.messages = [Message(names, sender)]
        # The order that is being read, which the next line may go on with.
        self.open: Meaning | None = None
        self.unread = 0

    @property
    def message(self) -> Message:
        return self.messages[-1]

    def read(self, text: str, most_lines: int) -> None:
        lines = lines_of(text, self.names.awkward, most_lines)
        ours, between = self.echoes.among(lines)
        for is_report, run in groupby(
            lines, lambda line: line in ours or (line in between and not _opens_a_list(line))
        ):
            if is_report:
                self._skip_report(list(run), ours)
                continue
            for line in unwrapped(run, [self.names.planets, self.names.empires, *self.names.charts]):
                if self.unread < MOST_PROBLEMS:
                    self._read_line(line)
        self._finish_order()

    def _skip_report(self, lines: Sequence[Line], ours: set[Line]) -> None:
        self._finish_order()
        self.transcript.remarks.append(Remark("report", lines[0], self.message.seat))
        for line in lines:
            if (
                self.echoes.is_title(line)
                and claim_in(line.text, self.names.empires, self.message.seat) > Claim.NONE
            ):
                self.message.note_claim(Claim.LIKELY, line)
            meaning = None if line in ours or line.quoted else self._meaning(line)
            if meaning and meaning.tokens and meaning.tokens[0].means(Word.EMPIRE) and ":" in line.text:
                self._read_line(line)
                self._finish_order()
            elif meaning and meaning.statements:
                self.message.add_order(meaning, Reservation(Fault.ORDER_IN_A_REPORT, line))
            elif self.sender is not None:
                self.message.heard.append(Heard(Meaning(line, ())))

    def _read_line(self, line: Line) -> None:
        if line.struck:
            self._note_struck(line)
        tokens = tokens_of(line.text[:LONGEST_ORDER], self.names)
        words = [token for token in tokens if not token.means(Word.PAUSE)]
        if line.quoted or not words:
            self._add(self._meaning(line))
        elif words[0].means(Word.INITIATIVE):
            self._set_initiative(line, tokens)
        elif len(words) == 1 and words[0].means(Word.DICE):
            self._add_dice(line, words[0])
        elif not self._read_heading(line, tokens):
            self._add(self._meaning(line))

    def _note_struck(self, line: Line) -> None:
        self.transcript.remarks.append(Remark("struck", line, self.message.seat))
        if not line.text and not line.quoted:
            self._finish_order()
            self.message.note_claim(claim_in(line.struck, self.names.empires, self.message.seat), line)

    def _meaning(self, line: Line) -> Meaning:
        """Only at a table is there a list to edit. A file holds the list as it is to be."""
        if self.sender is not None:
            try:
                if (edit := edit_in(line, self.names, self.sender)) is not None:
                    return Meaning(line, (), [Statement(line, self.sender, edit)])
            except Refusal as refusal:
                return Meaning(line, (), refusal=refusal)
        return meaning_of(line, self.names, self.message.seat)

    def _add(self, meaning: Meaning) -> None:
        line, seat = meaning.line, self.message.seat
        goes_on = self.open and self.open.tokens and may_continue(self.open.line, line)
        if (
            self.open
            and goes_on
            and seat is not None
            and (whole := as_one_order(self.open, meaning, self.names, seat))
        ):
            self.open = whole
        elif meaning.is_an_order:
            self._finish_order()
            self.open = meaning
            for statement in () if line.quoted else meaning.statements:
                if isinstance(statement.intent, NamePlanet):
                    self.names.nickname(statement.seat, statement.intent.planet, statement.intent.name)
        elif any(map(str.isalnum, line.written)) and (
            line.text or not line.struck or self.sender is not None
        ):
            self._finish_order()
            self.message.add_chatter(line)

    def _finish_order(self) -> None:
        if self.open is not None:
            self.unread += self.open.refusal is not None and not self.open.line.quoted and self.sender is None
            self.message.add_order(replace(self.open, statements=[*self._without_needless_dice(self.open)]))
            self.open = None

    def _without_needless_dice(self, meaning: Meaning) -> Iterator[Statement]:
        for statement in meaning.statements:
            is_needless = statement.dice is not None and isinstance(statement.intent, Automatic)
            if is_needless:
                self.transcript.remarks.append(Remark("needless_dice", statement.line, statement.seat))
            yield replace(statement, dice=None) if is_needless else statement

    def _add_dice(self, line: Line, token: Token) -> None:
        """Dice on a line of their own belong to the order above. A row of dashes is no roll."""
        if is_a_rule(token.text) and [len(face) for face in token.text.split()] != [1] * BEST:
            return
        above = None if is_a_rule(token.text) or (self.open and self.open.line.quoted) else self.open
        if above is not None and above.refusal:
            self._add(Meaning(line, [token]))
            return
        try:
            if above is None or not isinstance(above.statements[-1].intent, Order):
                raise Refusal(Fault.LOOSE_DICE)
            if above.statements[-1].dice is not None:
                raise Refusal(Fault.DICE_TWICE)
            rolled = replace(above.statements[-1], dice=read_dice(token.text))
            self.open = replace(above, statements=[*above.statements[:-1], rolled], tokens=())
        except Refusal as refusal:
            self._finish_order()
            self.open = Meaning(line, (), refusal=refusal)

    def _set_initiative(self, line: Line, tokens: Sequence[Token]) -> None:
        self._finish_order()
        if self.sender is not None:
            self.message.add_chatter(line)
            return
        try:
            if self.transcript.initiative is not None:
                raise Refusal(Fault.SAID_TWICE)
            self.transcript.initiative = headings.read_initiative(line.text, tokens, self.names)
        except Refusal as refusal:
            self._refuse(refusal, line)

    def _refuse(self, refusal: Refusal, line: Line) -> None:
        self.unread += 1
        self.transcript.problems.append(Problem(refusal, line))

    def _read_heading(self, line: Line, tokens: Sequence[Token]) -> bool:
        try:
            heading = headings.read_heading(line.text, tokens, self.names)
        except Refusal as refusal:
            self._finish_order()
            self._refuse(refusal, line)
            self.message.reservation = Reservation(Why.ANOTHER_SENDER, line)
            heading = headings.Heading(None, None)
        if heading is None:
            return False
        self._finish_order()
        if heading.turn not in (None, self.names.state.turn):
            self.transcript.remarks.append(Remark("other_turn", line, heading.seat, self.names.state.turn))
        self._enter(line, heading)
        if heading.rest:
            self._add(self._meaning(replace(line, text=line.text[heading.rest[0].start :])))
        elif self.sender is not None:
            self.message.heard.append(Heard(Meaning(line, ())))
        return True

    def _enter(self, line: Line, heading: headings.Heading) -> None:
        message = self.message
        if self.sender is not None:
            if heading.seat not in (None, self.sender):
                message.reservation = Reservation(Why.ANOTHER_SENDER, line)
            elif heading.turn not in (None, self.names.state.turn):
                message.reservation = Reservation(Fault.OTHER_TURN, line)
        elif heading.seat is not None:
            if (
                heading.seat != message.seat
                or message.reservation
                or (message.has_orders and not heading.rest)
            ):
                quoted = Reservation(Why.QUOTED_ORDER, message.quotation) if message.quotation else None
                self.messages.append(Message(self.names, heading.seat, reservation=quoted))
            else:
                message.forget_claims()
            if heading.seat not in self.transcript.present:
                self.transcript.present.append(heading.seat)


def _opens_a_list(line: Line) -> bool:
    """A player's numbered line, unlike a row of the map or the end of a wrapped roll."""
    return line.numbering.endswith(".") and line.text[:3].isalpha()
