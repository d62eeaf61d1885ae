"""What a line says, as the empire that wrote it knows the galaxy, and which lines make one order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from astrolabio.engine import Refusal
from astrolabio.forum.reading.chatter import hedges_what_is_above, is_condition
from astrolabio.forum.reading.lines import Line
from astrolabio.forum.reading.wrapping import LONGEST_ORDER, joined
from astrolabio.forum.refusals import Why
from astrolabio.games.imperios.rules.names import LONGEST_NAME
from astrolabio.games.imperios.text.orders.chatter import is_rest_of_an_order, looks_like_an_order
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.grammar import lines
from astrolabio.games.imperios.text.orders.grammar.dice import is_a_rule
from astrolabio.games.imperios.text.orders.grammar.tokens import Token, tokens_of
from astrolabio.games.imperios.text.orders.lexicon import ACTIONS, PREPOSITIONS, Word
from astrolabio.games.imperios.text.orders.names import Gazetteer
from astrolabio.games.imperios.text.orders.statements import Statement


@dataclass(frozen=True)
class Meaning:
    """With neither statements nor a refusal, the line is chatter."""

    line: Line
    tokens: Sequence[Token]
    statements: Sequence[Statement] = ()
    refusal: Refusal | None = None

    @property
    def is_an_order(self) -> bool:
        return bool(self.statements or self.refusal)

    @property
    def gist(self) -> list[tuple[object, object]]:
        return [(statement.intent, statement.dice) for statement in self.statements]


def meaning_of(line: Line, names: Gazetteer, seat: int | None) -> Meaning:
    """A name that the empire has only heard of serves, but no refusal ever confirms or offers it."""
    if seat is None:
        tokens = tokens_of(line.text[:LONGEST_ORDER], names)
        is_meant = looks_like_an_order(line, tokens, names, None)
        return Meaning(line, tokens, refusal=Refusal(Fault.NO_EMPIRE_YET) if is_meant else None)
    known = names.known_to(seat)
    meaning = _read(line, known, seat)
    if meaning.statements or known is names or not any(token.means(*lines.VERBS) for token in meaning.tokens):
        return meaning
    by_hearsay = _read(line, names, seat)
    if not by_hearsay.statements:
        return meaning
    refusal = meaning.refusal or Refusal(Fault.NO_VERB, candidates=[])
    return replace(
        by_hearsay, statements=[replace(each, if_illegal=refusal) for each in by_hearsay.statements]
    )


def as_one_order(above: Meaning, below: Meaning, names: Gazetteer, seat: int) -> Meaning | None:
    """What two lines say together, if the second is the rest of the order in the first."""
    text = below.line.text
    if not below.tokens or is_a_rule(text):
        return None
    # "con producción" is an order by itself too. "En Vega: producción" is nothing else.
    first = below.tokens[0]
    is_linked = first.means(*PREPOSITIONS, Word.FILLER, Word.AND) and not first.text.istitle()
    is_linked |= first.means(Word.NUMBER) and any(token.means(Word.OF) for token in below.tokens[1:2])
    is_linked |= above.tokens[-1].means(Word.AND)
    if below.statements and (not is_linked or any(token.text == ":" for token in below.tokens[:3])):
        return None
    whole = meaning_of(joined(above.line, below.line), names, seat)
    if not whole.statements:
        has_an_action = any(token.means(*ACTIONS) for token in below.tokens)
        if hedges_what_is_above(text) or (is_condition(text) and has_an_action):
            return Meaning(whole.line, whole.tokens, refusal=Refusal(Why.HEDGED_ORDER))
        is_its_rest = is_rest_of_an_order(above.tokens, below.tokens, names.known_to(seat), seat)
        return whole if whole.refusal and is_its_rest and not below.statements else None
    if above.statements and (name := _new_name(whole)) != _new_name(above) and _new_name(above):
        # A new name without quotes would swallow any line that follows it.
        is_adjacent = below.line.number == above.line.number + 1
        is_a_farewell = any(token.means(Word.GREETING) for token in below.tokens)
        may_go_on = is_adjacent and len(name) <= LONGEST_NAME and not is_a_farewell
        return Meaning(whole.line, whole.tokens, refusal=Refusal(Fault.NAME_WRAPPED)) if may_go_on else None
    return None if whole.gist == above.gist and not first.means(*PREPOSITIONS) else whole


def _new_name(meaning: Meaning) -> str:
    intent = meaning.statements[-1].intent
    return f"{getattr(intent, 'name', '')}{getattr(intent, 'leader', '')}"


def _read(line: Line, names: Gazetteer, seat: int) -> Meaning:
    tokens = tokens_of(line.text[:LONGEST_ORDER], names)
    is_meant = looks_like_an_order(line, tokens, names, seat)
    if not is_meant and not any(token.means(*lines.VERBS) for token in tokens):
        return Meaning(line, tokens)
    try:
        if len(line.text) > LONGEST_ORDER:
            raise Refusal(Fault.STRAY_WORDS, words=f"{line.text[LONGEST_ORDER:][:40]}…", candidates=[])
        said = [each for part in _orders_in(tokens) for each in lines.statements_in(line, part, names, seat)]
    except Refusal as refusal:
        return Meaning(line, tokens, refusal=refusal if is_meant else None)
    return Meaning(line, tokens, said)


def _orders_in(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """A semicolon before an action parts two orders."""
    start = 0
    for index, token in enumerate(tokens[:-1]):
        if token.text == ";" and index > start and tokens[index + 1].means(*ACTIONS):
            yield tokens[start:index]
            start = index + 1
    yield tokens[start:]
