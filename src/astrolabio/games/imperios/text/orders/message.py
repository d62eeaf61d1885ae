"""One empire's message: which of its lines are plainly its own orders, and which must be asked about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from astrolabio.forum.reading import chatter
from astrolabio.forum.reading.headings import Claim, claim_in
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.refusals import Why
from astrolabio.games.imperios.moves import Order
from astrolabio.games.imperios.text.orders.grammar.lines import VERBS
from astrolabio.games.imperios.text.orders.lexicon import Word
from astrolabio.games.imperios.text.orders.meanings import Meaning
from astrolabio.games.imperios.text.orders.names import Gazetteer

# Perhaps a player's, which a position does not know.
_LONE_NAME = re.compile(r"[A-ZÁÉÍÓÚÑ]\w+(?: [A-ZÁÉÍÓÚÑ]\w+)?:?")
_FIRST_OF_A_LIST = re.compile(r"\D*0?1\D*|\W*[aA]\W*")


@dataclass(frozen=True)
class Reservation:
    """Why an order is not played unasked, and the line that gives cause."""

    why: str
    cause: Line


@dataclass(frozen=True)
class Heard:
    meaning: Meaning
    reservation: Reservation | None = None

    @property
    def is_own_order(self) -> bool:
        return self.meaning.is_an_order and not self.meaning.line.quoted


@dataclass
class Message:
    names: Gazetteer
    # None for what stands above the first heading.
    seat: int | None
    heard: list[Heard] = field(default_factory=list)
    has_orders: bool = False
    # It holds for all the orders still to come.
    reservation: Reservation | None = None
    # Since the last order, a line such as "Cita de: Zhurn", under which a heading may be a quoted one.
    quotation: Line | None = None
    # Since the last order, the line that most looks like the start of another player's message.
    _claim: tuple[Claim, Line] | None = None
    # How much of `heard` a second thought has already put in doubt.
    _taken_back: int = 0

    def add_order(self, meaning: Meaning, reservation: Reservation | None = None) -> None:
        if meaning.line.quoted:
            self.heard.append(Heard(meaning))
            return
        if self._opens_with_anothers_name(meaning):
            self.reservation = Reservation(Why.ANOTHER_SENDER, meaning.line)
        elif self._claim and self._may_be_anothers(meaning, *self._claim):
            self.reservation = Reservation(Why.ANOTHER_SENDER, self._claim[1])
        self.heard.append(Heard(meaning, self.reservation or reservation))
        self._claim, self.quotation, self.has_orders = None, None, True

    def add_chatter(self, line: Line) -> None:
        self.heard.append(Heard(Meaning(line, ())))
        if line.quoted:
            return
        self.note_claim(self._claim_in(line.text), line)
        if chatter.opens_a_quotation(line.text) and self.seat is not None:
            self.quotation = line
        if chatter.hedges_what_follows(line.text):
            self.reservation = self.reservation or Reservation(Why.HEDGED_ORDER, line)
        if chatter.has_second_thoughts(line.text):
            for place in range(self._taken_back, len(self.heard)):
                if self.heard[place].is_own_order and not self.heard[place].reservation:
                    self.heard[place] = replace(
                        self.heard[place], reservation=Reservation(Why.SECOND_THOUGHTS, line)
                    )
            self._taken_back = len(self.heard)

    def note_claim(self, claim: Claim, line: Line) -> None:
        if self._claim is None or claim > self._claim[0]:
            self._claim = claim, line

    def forget_claims(self) -> None:
        self._claim = None

    def closed(self) -> Iterator[Heard]:
        """A quoted order is passed over where the player gives orders of their own, and else asked about."""
        for heard in self.heard:
            is_all_there_is = heard.meaning.line.quoted and heard.meaning.is_an_order and not self.has_orders
            yield (
                Heard(heard.meaning, Reservation(Why.QUOTED_ORDER, heard.meaning.line))
                if is_all_there_is
                else heard
            )

    def _claim_in(self, text: str) -> Claim:
        claim = claim_in(text, self.names.empires, self.seat)
        if chatter.is_attribution(text):
            names_itself = claim is Claim.NONE and claim_in(text, self.names.empires, None) > Claim.NONE
            unnamed = Claim.PLAIN if self.has_orders else Claim.NONE if names_itself else Claim.LIKELY
            return max(claim, unnamed)
        return max(
            claim,
            Claim.MENTION if chatter.opens_a_message(text) or _LONE_NAME.fullmatch(text) else Claim.NONE,
        )

    def _opens_with_anothers_name(self, meaning: Meaning) -> bool:
        """As "Zhurm: explorar 4,5" does. Its refusal would show one player's order to another."""
        label, colon, _ = meaning.line.text.partition(":")
        has_a_verb = any(token.end <= len(label) and token.means(*VERBS) for token in meaning.tokens)
        if not (meaning.refusal and meaning.tokens and colon) or has_a_verb or self.seat is None:
            return False
        return claim_in(label, self.names.empires, self.seat) >= Claim.LIKELY

    def _may_be_anothers(self, meaning: Meaning, claim: Claim, claimant: Line) -> bool:
        if claim is Claim.PLAIN:
            return self.seat is not None
        if self.seat is None or self._is_plainly_own(meaning, self.seat, claimant):
            return False
        if claim is Claim.LIKELY:
            return True
        if numbering := meaning.line.numbering:
            return self.has_orders and bool(_FIRST_OF_A_LIST.fullmatch(numbering))
        return self.has_orders and claim is Claim.MENTION

    def _is_plainly_own(self, meaning: Meaning, seat: int, claimant: Line) -> bool:
        """It is done on one of the empire's planets, or it deals with the empire that `claimant` names."""
        known = self.names.known_to(seat)
        named = [token.text for token in meaning.tokens if token.means(Word.NAME)]
        if any(isinstance(statement.intent, Order) for statement in meaning.statements):
            own = known.state.planets_of(seat)
            cells: Sequence[tuple[int, ...]] = [
                (known.state.planets[i].x, known.state.planets[i].y) for i in own
            ]
            by_name = any(set(known.charts[seat].find(name)) & set(own) for name in named)
            return by_name or any(token.numbers in cells for token in meaning.tokens)
        partners = {other for name in named for other in known.empires.find(name)} - {seat}
        return any(claim_in(claimant.text, known.empires, other) is Claim.NONE for other in partners)
