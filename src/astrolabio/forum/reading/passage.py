"""Somebody's own words, with the means to look around any place in them."""

import re
from collections.abc import Sequence
from itertools import islice

from astrolabio.forum.reading.lookalikes import in_latin_letters
from astrolabio.forum.reading.names import Named, seats_by_name
from astrolabio.forum.text import visible

WORD = re.compile(r"[^\W_][\w'’]*")

# How far from a place anything is looked for, which bounds the time that each look takes.
_REACH = 200
_LONGEST_QUOTED = 80
_MOST_SIGNS_BEFORE_A_NAME = 6
_WORDS_OF_AN_AFTERTHOUGHT = 4
_LINE_AND_NEXT = re.compile(r".*\n\s*(.*)")
# Where a forum has no tag for it, people strike a name out with a stroke over each letter.
_STROKED = re.compile(r".[\u0335\u0336]")
_END_OF_SENTENCE = re.compile(r"[.!?;…]++(?=\s|$)|[¡¿\n]")
_BEFORE_A_NAME = re.compile(r"[ *_@:\"'“«‘(\[>→\ufe0f-]")


class Passage:
    def __init__(self, own_words: str, names: Sequence[str]) -> None:
        # Names are read from `typed`. Phrases are read from `text`, at the same places, so that a
        # Cyrillic "о" cannot make a vote that readers see and the count misses.
        lines = _STROKED.sub(" ", visible(own_words)).split("\n")
        self.typed = "\n".join(" ".join(line.split()) for line in lines)
        self.text = in_latin_letters(self.typed)
        self.names = tuple(names)
        self.seats = seats_by_name(self.names)

    def sentence_before(self, place: int) -> str:
        """It includes the "¿" that opens a question."""
        start = max(0, place - _REACH)
        # One character more, so that the "!" of "!vote" is seen not to end a sentence.
        for end in _END_OF_SENTENCE.finditer(self.text, start, place + 1):
            if end.end() <= place:
                start = end.start() if end[0] == "¿" else end.end()
        return self.text[start:place]

    def sentence_after(self, place: int) -> str:
        """Without the signs that end it."""
        end = _END_OF_SENTENCE.search(self.text, place, place + _REACH)
        return self.text[place : end.start() if end else place + _REACH]

    def line_before(self, place: int) -> str:
        return self.text[max(0, place - _REACH) : place].rpartition("\n")[2]

    def line_after(self, place: int) -> str:
        return self.text[place : place + _REACH].partition("\n")[0]

    def line_above(self, place: int) -> str:
        return self.line_before(max(0, place - len(self.line_before(place)) - 1)) if place else ""

    def line_and_afterthought(self, place: int) -> str:
        """The rest of the line, and the next one too if it is only a few words, such as "Es broma"."""
        lines = _LINE_AND_NEXT.match(self.text, place, place + _REACH)
        is_short = lines and len(lines[1].split()) <= _WORDS_OF_AN_AFTERTHOUGHT
        return lines[0] if lines and is_short else self.line_after(place)

    def words_after(self, place: int, most: int) -> list[re.Match[str]]:
        """The next few of its sentence."""
        return list(islice(WORD.finditer(self.typed, place, place + len(self.sentence_after(place))), most))

    def next_word(self, place: int) -> re.Match[str] | None:
        """If no more than a space stands before it."""
        return WORD.match(self.typed, place + self.typed.startswith(" ", place), place + _REACH)

    def name_from(self, start: int) -> Named[int] | None:
        """The name that comes next, past signs such as "@", with which a name may also begin."""
        found = []
        for place in range(start, start + _MOST_SIGNS_BEFORE_A_NAME):
            if named := self.seats.at(self.typed, place):
                found.append(named)
            if not _BEFORE_A_NAME.match(self.typed, place):
                break
        return max(found, key=lambda named: named.end, default=None)

    def seats_named(self, words: Sequence[re.Match[str]]) -> list[int]:
        """Those whose names begin at one of these words."""
        names = (self.seats.at(self.typed, word.start()) for word in words)
        return [seat for named in names if named for seat in named.values]

    def seats_like(self, typed: str) -> list[int]:
        return [self.names.index(name) for name in self.seats.candidates(in_latin_letters(typed))]

    def quoted(self, place: int) -> str:
        """Its line, or as much of it as a message can show."""
        before = len(self.line_before(place))
        start = place - before if before <= _LONGEST_QUOTED // 2 else place
        line = self.typed[start : start + len(self.line_after(start))].strip()
        return line if len(line) <= _LONGEST_QUOTED else f"{line[: _LONGEST_QUOTED - 1]}…"
