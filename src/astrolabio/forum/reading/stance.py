"""Whether the words around a vote stand by it, or make it a question, a condition or somebody else's."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import islice

from astrolabio.forum.reading import vote_phrases as phrases
from astrolabio.forum.reading.names import Named
from astrolabio.forum.reading.passage import WORD, Passage

# A comma, a dash or an emoji, among others.
_END_OF_CLAUSE = re.compile(r"[,:()—–|/.!?;…]| - |[^\w\s\x00-\u2122]")
_AFTER_A_NAME = re.compile(r"(?:[ *_\"'”»’\]]|\[/(?:v|vot[oe]|unvote)\]){0,12}", re.IGNORECASE)
# Signs of an aside that the page shows raw, because their partner is missing or misplaced.
_BROKEN_ASIDE = re.compile(r"~~|\|\||`|\[/(?!v\]|vot[oe]\]|unvote\])")
_OPEN_SINGLE_QUOTE = re.compile(r"(?<!\w)['‘]$")
_MOST_ALTERNATIVES = 4


class Stance(IntEnum):
    """The higher, the further from a vote."""

    FIRM = auto()
    UNCLEAR = auto()
    # A question or a condition.
    HEDGED = auto()
    # A denial, a noun, or a report of what somebody said.
    CHATTER = auto()


def stance_before(passage: Passage, opening: re.Match[str]) -> Stance:
    place = opening.start()
    sentence = passage.sentence_before(place)
    is_quoted = _opens_a_quotation(passage.line_before(place))
    is_reported = phrases.REPORTED.search(sentence) or (is_quoted and phrases.REPORTING_WORD.search(sentence))
    if is_reported or "://" in sentence.rpartition(" ")[2]:
        return Stance.CHATTER
    # "No sé si miente, pero voto a Bruno" stands by its vote.
    thought = phrases.TURN.split(sentence)[-1]
    clause = phrases.AND.split(_END_OF_CLAUSE.split(thought)[-1])[-1]
    follows_a_withdrawal = _follows_a_withdrawal(passage, place - len(sentence), place)
    other_words = not follows_a_withdrawal and _says_something(clause)
    if other_words and (opening["bare"] or opening["noun"] or phrases.NOT_A_VOTE_AFTER.search(clause)):
        return Stance.CHATTER
    if sentence.startswith("¿") or phrases.HEDGE.search(clause) or phrases.CONDITION.match(thought.strip()):
        return Stance.HEDGED
    may_be_a_plea = opening["bare"] and _says_something(sentence) and not follows_a_withdrawal
    unclear = (
        other_words
        or may_be_a_plea
        or is_quoted
        or phrases.HEDGE.search(thought)
        or _BROKEN_ASIDE.search(sentence[-4:])
        or phrases.ATTRIBUTION.search(passage.line_above(place))
        # "Eva: voto a Bruno", as a chat is pasted.
        or (":" in sentence and passage.seats.find(sentence.partition(":")[0].strip()))
    )
    return Stance.UNCLEAR if unclear else Stance.FIRM


def stance_after(passage: Passage, end: int, seats: Sequence[int]) -> Stance:
    """`end` is that of the name, which stands for `seats`."""
    closers = _AFTER_A_NAME.match(passage.text, end)
    start = closers.end() if closers else end
    rest, line = passage.sentence_after(start), passage.line_after(start)
    gives_a_reason = phrases.REASON.match(rest)
    is_a_question = "?" in line[len(rest) :][:2] and not gives_a_reason
    if phrases.HEDGE_AHEAD.match(rest) or (is_a_question and not _END_OF_CLAUSE.search(rest)):
        return Stance.HEDGED
    unclear = (
        is_a_question
        or (WORD.match(rest) and not gives_a_reason)
        or phrases.HEDGE_AHEAD.match(rest.lstrip(" ,:(-–—"))
        or _BROKEN_ASIDE.match(line.lstrip(" .!"))
        or phrases.SECOND_THOUGHTS.search(passage.line_and_afterthought(start))
        or set(second_names(passage, end)) - set(seats)
    )
    return Stance.UNCLEAR if unclear else Stance.FIRM


def second_names(passage: Passage, end: int) -> list[int]:
    """The seats that the rest of the line offers instead: "o Eva", "mejor a Eva", or just ", Eva"."""
    rest = passage.line_and_afterthought(end)
    first_word = len(rest) - len(rest.lstrip(" ,/&+*_(=→"))
    leads = [(lead.start(), lead.end()) for lead in islice(phrases.OR.finditer(rest), _MOST_ALTERNATIVES)]
    swap = phrases.IN_EXCHANGE.match(rest, first_word)
    seats: list[int] = []
    for start, name_start in [*leads, (None, swap.end() if swap else first_word)]:
        named = passage.name_from(end + name_start)
        # A name with more words after it opens another thought: "…, Eva es inocente".
        if named and (start == first_word or not passage.next_word(named.end)):
            seats += named.values
    return seats


def withdrawn_from(passage: Passage, end: int) -> Named[int] | None:
    """The name after a withdrawal that ends there, as in "Unvote: Eva" and "Desvoto a Eva"."""
    lead = phrases.FROM.match(passage.text, end)
    return passage.name_from(end) or (passage.name_from(lead.end()) if lead else None)


def _follows_a_withdrawal(passage: Passage, start: int, end: int) -> bool:
    """No comma is needed in "Unvote Eva vote Bruno"."""
    withdrawal = phrases.WITHDRAWAL.search(passage.text, start, end)
    if withdrawal is None:
        return False
    named = withdrawn_from(passage, withdrawal.end())
    between = passage.text[named.end if named else withdrawal.end() : end]
    return not _says_something(phrases.AND.sub("", phrases.WITHDRAWAL.sub("", between)))


def _says_something(words: str) -> bool:
    return bool(WORD.search(phrases.FILLER.sub("", words)))


def _opens_a_quotation(before: str) -> bool:
    opened = before.rfind("«") > before.rfind("»") or before.rfind("“") > before.rfind("”")
    return opened or before.count('"') % 2 == 1 or bool(_OPEN_SINGLE_QUOTE.search(before[-2:]))
