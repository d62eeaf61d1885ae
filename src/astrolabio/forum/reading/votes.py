"""The vote that somebody casts in their own words.

A wrong vote kills the wrong player. So only what is clear counts, and whatever may or may not be a
vote is a doubt, about which its author is asked.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from astrolabio.engine import Refusal
from astrolabio.forum.reading import vote_phrases as phrases
from astrolabio.forum.reading.lookalikes import in_latin_letters
from astrolabio.forum.reading.names import Named
from astrolabio.forum.reading.passage import WORD, Passage
from astrolabio.forum.reading.stance import Stance, second_names, stance_after, stance_before, withdrawn_from
from astrolabio.forum.refusals import Why

# Past this many phrases about voting that settle nothing, the post is a doubt. It bounds the time taken.
_MOST_OPENINGS = 30
_WORDS_TO_A_NAME = 4


@dataclass(frozen=True)
class Vote:
    seat: int


@dataclass(frozen=True)
class Unvote:
    # Whom it is taken from, if the author says.
    seat: int | None = None


@dataclass(frozen=True)
class Doubt:
    """It may be meant as a vote. `candidates` are the seats that it may be for."""

    why: Why
    line: str
    candidates: tuple[int, ...] = ()

    def refusal(self, names: Sequence[str]) -> Refusal:
        return Refusal(self.why, line=self.line, candidates=[names[seat] for seat in self.candidates])


@dataclass(frozen=True)
class Chatter:
    """It speaks of voting for somebody and casts nothing: a question, a condition, or another's words."""

    line: str


Reading = Vote | Unvote | Doubt | Chatter


def vote_in(own_words: str, names: Sequence[str]) -> Reading | None:
    """Of several votes, withdrawals and doubts, the last one counts. A seat is a place in `names`."""
    readings = _from_the_end(Passage(own_words, names))
    chatter = None
    for reading in readings:
        if isinstance(reading, Chatter):
            chatter = chatter or reading
        elif isinstance(reading, Unvote) and reading.seat is not None:
            # "Vote: Bruno. Unvote: Eva" is one change of vote, written the other way round.
            earlier = next((other for other in readings if not isinstance(other, Chatter)), reading)
            return reading if isinstance(earlier, Unvote) or earlier == Vote(reading.seat) else earlier
        else:
            return reading
    return chatter


def _from_the_end(passage: Passage) -> Iterator[Reading]:
    openings = (
        opening
        for line in reversed(list(re.finditer(r".+", passage.text)))
        if phrases.HINT.search(line[0])
        for opening in reversed(list(phrases.OPENING.finditer(passage.text, *line.span())))
    )
    for opening in islice(openings, _MOST_OPENINGS):
        if reading := (_withdrawal if opening["withdrawal"] else _vote)(passage, opening):
            yield reading
    if unread := next(openings, None):
        yield _doubt(Why.VOTE_UNCLEAR, passage, unread)


def _doubt(why: Why, passage: Passage, opening: re.Match[str], seats: Iterable[int] = ()) -> Doubt:
    return Doubt(why, passage.quoted(opening.start()), tuple(dict.fromkeys(seats)))


def _withdrawal(passage: Passage, opening: re.Match[str]) -> Reading | None:
    named = withdrawn_from(passage, opening.end())
    seats, end = (named.values, named.end) if named else ((), opening.end())
    # In "Unvote Vote Bruno", what follows is read by itself.
    after = Stance.FIRM if phrases.OPENING.match(passage.text, end + 1) else stance_after(passage, end, seats)
    least = Stance.UNCLEAR if opening["about_to"] else Stance.FIRM
    match max(stance_before(passage, opening), after, least):
        case Stance.FIRM:
            return Unvote(seats[0] if len(seats) == 1 else None)
        case Stance.UNCLEAR:
            return _doubt(Why.VOTE_UNCLEAR, passage, opening)
        case Stance.HEDGED:
            return Chatter(passage.quoted(opening.start()))
        case _:
            return None


def _vote(passage: Passage, opening: re.Match[str]) -> Reading | None:
    before, start = stance_before(passage, opening), _start_of_target(passage, opening)
    named = passage.name_from(start)
    if named is None:
        return None if _is_chatter(before, opening) else _without_a_name(passage, opening, start, before)
    after = stance_after(passage, named.end, named.values)
    if _is_chatter(max(before, after), opening):
        return Chatter(passage.quoted(opening.start()))
    if rivals := _rivals(passage, start, named):
        return _doubt(Why.VOTE_NEAR_MISS, passage, opening, rivals)
    if max(before, after) is Stance.FIRM and not opening["intention"]:
        return Vote(named.values[0])
    others = second_names(passage, named.end)
    if opening["noun"] and passage.next_word(named.end) and not others:
        # "Mi voto a Bruno fue un error"
        return Chatter(passage.quoted(opening.start()))
    return _doubt(Why.VOTE_UNCLEAR, passage, opening, [*named.values, *others])


def _is_chatter(stance: Stance, opening: re.Match[str]) -> bool:
    """Readers take "Voto: Bruno" for a vote whatever hedges it, so its author is asked."""
    return stance is Stance.CHATTER or (stance is Stance.HEDGED and not opening["formal"])


def _start_of_target(passage: Passage, opening: re.Match[str]) -> int:
    start = opening.end()
    if opening["moved"]:
        # "Cambio mi voto de Eva a Bruno"
        former = passage.name_from(start)
        to = phrases.TO.match(passage.text, former.end) if former else None
        return to.end() if to else start + len(passage.sentence_after(start))
    # What looks like a preposition may begin the name, as in "Voto Al Capone".
    last_word = passage.text.rfind(" ", opening.start(), start) + 1
    named = passage.name_from(start)
    if last_word and (whole := passage.name_from(last_word)) and (not named or whole.end > named.end):
        return last_word
    if named or not opening["formal"]:
        return start
    if to := phrases.TO.match(passage.text, start):
        return to.end()
    # The name may stand alone on the next line.
    rest = passage.line_after(start)
    below = None if rest.strip() else passage.name_from(start + len(rest) + 1)
    return start + len(rest) + 1 if below and not WORD.search(passage.line_after(below.end)) else start


def _rivals(passage: Passage, start: int, named: Named[int]) -> list[int]:
    """The seats that the name may stand for, if it is ambiguous, or may be a slip for a longer one."""
    if len(named.values) > 1:
        return list(named.values)
    # Past a comma or a line's end, a word may belong to the name only if it stands alone: "Ana, María".
    word = WORD.search(passage.typed, named.end, named.end + len(passage.line_and_afterthought(named.end)))
    if word is None or (not passage.next_word(named.end) and passage.next_word(word.end())):
        return []
    longer = f"{passage.typed[start : named.end].strip(' @')} {word[0]}"
    is_next = not passage.typed[named.end : word.start()].strip(" ,\n")
    near = passage.seats_like(longer) if is_next and passage.seats.has_near(longer) else []
    others = [seat for seat in (*passage.seats.beginning_with(longer), *near) if seat not in named.values]
    return [*others, *named.values] if others else []


def _without_a_name(passage: Passage, opening: re.Match[str], start: int, before: Stance) -> Doubt | None:
    """No doubt for "Voto a favor". One for "Voto: Zoe", "Voto a Brunp" or "Voto al pesado de Bruno"."""
    words = passage.words_after(start, _WORDS_TO_A_NAME)
    if words and before is Stance.FIRM and phrases.NO_TARGET.match(passage.text, words[0].start()):
        return _doubt(Why.VOTE_FOR_NOBODY, passage, opening)
    is_meant = opening["moved"] or (opening["formal"] and before is Stance.FIRM)
    if not words and not is_meant:
        return _named_before(passage, opening)
    is_aimed = opening["formal"] or phrases.ENDS_IN_PREPOSITION.search(opening[0])
    later = passage.seats_named(words)
    first = words[0][0] if words else ""
    if not (is_meant or _resembles_a_name(passage, first) or (is_aimed and (later or first.istitle()))):
        return None
    guesses = [passage.typed[words[0].start() : word.end()] for word in words[:2]]
    seats = [*later, *(seat for guess in guesses for seat in passage.seats_like(guess))]
    return _doubt(Why.VOTE_NEAR_MISS if seats else Why.VOTE_FOR_NOBODY, passage, opening, seats)


def _resembles_a_name(passage: Passage, word: str) -> bool:
    """A slip, a look-alike, or a part such as "Rui" of "[LX]Rui"."""
    plain = in_latin_letters(word).casefold()
    parts = (part.casefold() for name in passage.names for part in WORD.findall(name))
    return passage.seats.has_near(plain) or (len(plain) > 2 and plain in parts)


def _named_before(passage: Passage, opening: re.Match[str]) -> Doubt | None:
    """As in "A Bruno le voto" and "Bruno, te voto"."""
    sentence = passage.sentence_before(opening.start())
    if not phrases.ENDS_IN_PRONOUN.search(sentence):
        return None
    seats = passage.seats_named(
        list(WORD.finditer(passage.typed, opening.start() - len(sentence), opening.start()))
    )
    return _doubt(Why.VOTE_UNCLEAR, passage, opening, seats) if seats else None
