"""Reading a whole file of orders: every line becomes statements, a problem, or listed chatter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from astrolabio.engine import Refusal
from astrolabio.forum.reading.pasted import Line, lines_of
from astrolabio.games.imperios.moves import Automatic, Order
from astrolabio.games.imperios.rules.fudge import BEST
from astrolabio.games.imperios.text.orders import headings
from astrolabio.games.imperios.text.orders.chatter import looks_like_an_order
from astrolabio.games.imperios.text.orders.dice import is_labelled, read_dice
from astrolabio.games.imperios.text.orders.faults import MOST_PROBLEMS, Fault, Problem, Remark
from astrolabio.games.imperios.text.orders.grammar import lines
from astrolabio.games.imperios.text.orders.lexicon import ACTIONS, Word
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.statements import Statement
from astrolabio.games.imperios.text.orders.tokens import Token, tokens_of

_COMMENT = re.compile(r"(?:^|\s)//.*")
# No real order is this long. Of a longer line, only the beginning is read.
_LONGEST_ORDER = 600
# Far beyond any turn. They bound the work that a stranger can ask of the site's page.
_MOST_LINES, _MOST_STATEMENTS = 10_000, 2_000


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
    reader = _Reader(names)
    for count, line in enumerate(lines_of(text)):
        if len(reader.transcript.problems) >= MOST_PROBLEMS:
            break
        if count == _MOST_LINES or len(reader.transcript.statements) > _MOST_STATEMENTS:
            return Transcript(problems=[Problem(Refusal(Fault.TOO_MANY_LINES), line)])
        reader.read(line)
    return reader.transcript


class _Reader:
    def __init__(self, names: Gazetteer) -> None:
        self.names = names
        self.transcript = Transcript()
        self.seat: int | None = None
        # True under a heading that could not be read. The orders there get no problems of their own.
        self.adrift = False
        # The empires that had given orders before the current heading.
        self.done: set[int] = set()
        self.last_read: Line | None = None
        # Chatter since the last heading that speaks of another empire's orders.
        self.doubtful: Line | None = None

    def read(self, line: Line) -> None:
        if line.struck:
            self.transcript.remarks.append(Remark("struck", line, self.seat))
        line = replace(line, text=_COMMENT.sub("", line.text))
        tokens = tokens_of(line.text[:_LONGEST_ORDER], self.names)
        try:
            if self._understand(line, tokens):
                return
        except Refusal as refusal:
            self.transcript.problems.append(Problem(refusal, line, self.seat))
            return
        if (line.text or not line.struck) and any(letter.isalnum() for letter in line.written):
            self.transcript.chatter.append(line)
            if headings.hints_at(tokens, self.names) not in (None, self.seat):
                self.doubtful = line

    def _understand(self, line: Line, tokens: Sequence[Token]) -> bool:
        words = [token for token in tokens if not token.means(Word.PAUSE)]
        if not words:
            return False
        if words[0].means(Word.INITIATIVE):
            self._set_initiative(line, tokens)
            return True
        if len(words) == 1 and words[0].means(Word.DICE):
            return self._add_dice(words[0])
        try:
            heading = headings.read_heading(line.text, tokens, self.names)
        except Refusal:
            self.seat, self.adrift = None, True
            raise
        if heading is not None:
            self._enter(line, heading)
            return self._read_orders(line, heading.rest) if heading.rest else True
        return self._read_orders(line, tokens)

    def _set_initiative(self, line: Line, tokens: Sequence[Token]) -> None:
        try:
            if self.transcript.initiative is not None:
                raise Refusal(Fault.SAID_TWICE)
            self.transcript.initiative = headings.read_initiative(line.text, tokens, self.names)
        except Refusal as refusal:
            self.transcript.problems.append(Problem(refusal, line))

    def _enter(self, line: Line, heading: headings.Heading) -> None:
        if heading.turn not in (None, self.names.state.turn):
            self.transcript.remarks.append(Remark("other_turn", line, heading.seat, self.names.state.turn))
        if heading.seat is None:
            return
        if not (heading.rest and heading.seat == self.seat):
            self.done = {statement.seat for statement in self.transcript.statements}
        self.seat, self.adrift = heading.seat, False
        self.last_read = self.doubtful = None
        if heading.seat not in self.transcript.present:
            self.transcript.present.append(heading.seat)

    def _read_orders(self, line: Line, tokens: Sequence[Token]) -> bool:
        meant = looks_like_an_order(line, tokens, self.names, self.seat)
        if self.seat is None:
            if meant and not self.adrift:
                raise Refusal(Fault.NO_EMPIRE_YET)
            return meant
        if not meant and not any(token.means(*lines.VERBS) for token in tokens):
            return False
        try:
            if len(line.text) > _LONGEST_ORDER:
                raise Refusal(Fault.STRAY_WORDS, words=f"{line.text[_LONGEST_ORDER:][:40]}…", candidates=[])
            statements = [
                statement
                for part in _orders_in(tokens)
                for statement in lines.statements_in(line, part, self.names, self.seat)
            ]
        except Refusal:
            if meant:
                self.last_read = line
                raise
            return False
        self.last_read = line
        if self.doubtful is not None:
            self.transcript.problems.append(Problem(Refusal(Fault.UNCLEAR_HEADING), self.doubtful))
            self.seat, self.adrift, self.doubtful = None, True, None
            return True
        if self.seat in self.done:
            self.done.remove(self.seat)
            raise Refusal(Fault.EMPIRE_TWICE)
        for statement in statements:
            self._add(statement)
        return True

    def _add(self, statement: Statement) -> None:
        if statement.dice is not None and isinstance(statement.intent, Automatic):
            self.transcript.remarks.append(Remark("needless_dice", statement.line, statement.seat))
            statement = replace(statement, dice=None)
        self.transcript.statements.append(statement)

    def _add_dice(self, token: Token) -> bool:
        """Dice on a line of their own belong to the order above. A row of dashes is no roll."""
        if not is_labelled(token.text) and set(token.text) - {" "} in ({"-"}, {"+"}):
            if len(token.text.split()) == BEST:
                raise Refusal(Fault.LOOSE_DICE)
            return False
        statements, problems = self.transcript.statements, self.transcript.problems
        if self.adrift or (problems and self.last_read and problems[-1].line is self.last_read):
            return True
        if not (
            statements and statements[-1].line is self.last_read and isinstance(statements[-1].intent, Order)
        ):
            raise Refusal(Fault.LOOSE_DICE)
        if statements[-1].dice is not None:
            raise Refusal(Fault.DICE_TWICE)
        dice = read_dice(token.text)
        self._add(replace(statements.pop(), dice=dice))
        return True


def _orders_in(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """A semicolon before an action parts two orders."""
    start = 0
    for index, token in enumerate(tokens[:-1]):
        if token.text == ";" and index > start and tokens[index + 1].means(*ACTIONS):
            yield tokens[start:index]
            start = index + 1
    yield tokens[start:]
