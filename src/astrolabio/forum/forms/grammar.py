"""Matching a line's words against a game's forms."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from astrolabio.forum.forms.slots import Slot
from astrolabio.forum.reading.names import Directory
from astrolabio.forum.text import fold

# Words that any line may have anywhere. None of them denies, asks or sets a condition.
_FILLERS = frozenset(
    [
        *(
            "el",
            "la",
            "los",
            "las",
            "lo",
            "le",
            "me",
            "se",
            "mi",
            "mis",
            "su",
            "un",
            "una",
            "yo",
            "este",
            "esta",
        ),
        *(
            "a",
            "al",
            "en",
            "de",
            "del",
            "con",
            "y",
            "e",
            "hasta",
            "hacia",
            "luego",
            "despues",
            "ahora",
            "gracias",
        ),
        *(
            "the",
            "an",
            "my",
            "it",
            "its",
            "i",
            "ll",
            "will",
            "this",
            "to",
            "on",
            "at",
            "in",
            "of",
            "with",
            "and",
        ),
        *("then", "now", "please", "thanks"),
    ]
)
_PART = re.compile(r"(\[?)(\{?)(\w+)\}?\]?")
_MOST_READINGS = 4
_SHORTEST_SLIP = 4


@dataclass(frozen=True)
class Said:
    """One sentence: the name of its form, and what fills its blanks."""

    form: str
    blanks: tuple[tuple[str, Any], ...] = ()

    @classmethod
    def of(cls, form: str, /, **values: Any) -> "Said":
        """A value of None is left out."""
        return cls(form, tuple(sorted((name, value) for name, value in values.items() if value is not None)))

    @property
    def values(self) -> dict[str, Any]:
        return dict(self.blanks)


class _Part(NamedTuple):
    name: str
    is_blank: bool
    is_optional: bool


class Grammar:
    """A TOML file of `[words]`, each with its synonyms, and of `[forms]`, each with its patterns."""

    def __init__(self, file: Path) -> None:
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        self.words = {name: frozenset(fold(synonyms).split()) for name, synonyms in table["words"].items()}
        self.spellings = {
            name: Directory((word, word) for word in words) for name, words in self.words.items()
        }
        self.patterns = [
            (
                form,
                [
                    _Part(name, bool(blank), bool(optional))
                    for optional, blank, name in _PART.findall(pattern)
                ],
            )
            for form, patterns in table["forms"].items()
            for pattern in patterns
        ]
        # The words with which a sentence begins, and without which it is none.
        openers = (next(part for part in parts if not part.is_optional) for _, parts in self.patterns)
        self.openers = frozenset(
            word for part in openers if not part.is_blank for word in self.words[part.name]
        )

    def opens_a_sentence(self, words: Sequence[str]) -> bool:
        return next((word for word in map(fold, words) if word not in _FILLERS), "") in self.openers


@cache
def grammar_in(file: Path) -> Grammar:
    return Grammar(file)


class Matcher:
    def __init__(
        self, grammar: Grammar, slots: Mapping[str, Slot], words: Sequence[str], slips: int = 0
    ) -> None:
        """Each sentence may have that many misspelt words or names."""
        self.grammar = grammar
        self.slots = slots
        self.words = words
        self.folded = [fold(word) for word in words]
        self.slips = slips
        self._rests: dict[int, list[tuple[Said, ...]]] = {}
        self._blanks: dict[tuple[str, int], list[tuple[Any, int, int]]] = {}

    def readings(self, start: int = 0) -> list[tuple[Said, ...]]:
        """The ways to read every word from there on, in as few sentences as can be."""
        if start not in self._rests:
            found = [(said, *rest) for said, end in self.sentences(start) for rest in self.readings(end)]
            found += [()] if all(word in _FILLERS for word in self.folded[start:]) else []
            fewest = min(map(len, found), default=0)
            self._rests[start] = list(dict.fromkeys(each for each in found if len(each) == fewest))[
                :_MOST_READINGS
            ]
        return self._rests[start]

    def among_other_words(self) -> Iterator[tuple[Said, int]]:
        """The longest sentences that stand anywhere in the line, each with how many telling words it has."""
        start = 0
        while start < len(self.words):
            said, end = max(self.sentences(start), key=lambda found: found[1], default=(None, start + 1))
            if said is not None:
                yield said, sum(word not in _FILLERS for word in self.folded[start:end])
            start = end

    def sentences(self, start: int) -> Iterator[tuple[Said, int]]:
        for form, parts in self.grammar.patterns:
            for values, end in self._match(parts, start, self.slips):
                yield Said.of(form, **values), end

    def _match(self, parts: Sequence[_Part], start: int, slips: int) -> Iterator[tuple[dict[str, Any], int]]:
        if not parts:
            yield {}, start
            return
        part = parts[0]
        for place in range(start, len(self.words)):
            for value, end, slipped in self._part_at(part, place):
                if slipped <= slips:
                    for values, last in self._match(parts[1:], end, slips - slipped):
                        yield {part.name: value, **values} if part.is_blank else values, last
            if self.folded[place] not in _FILLERS:
                break
        if part.is_optional:
            yield from self._match(parts[1:], start, slips)

    def _part_at(self, part: _Part, place: int) -> list[tuple[Any, int, int]]:
        """Each value, where it ends, and whether it took a slip."""
        key = f"{{{part.name}}}" if part.is_blank else part.name, place
        if key not in self._blanks:
            self._blanks[key] = (
                self._blank(part.name, place) if part.is_blank else self._word(part.name, place)
            )
        return self._blanks[key]

    def _blank(self, name: str, place: int) -> list[tuple[Any, int, int]]:
        slot = self.slots[name]
        exact = [(value, end, 0) for value, end in slot.read(self.words, place)]
        guessed = slot.guess(self.words, place) if self.slips and not exact else ()
        return exact + [(value, end, 1) for value, end in guessed]

    def _word(self, name: str, place: int) -> list[tuple[Any, int, int]]:
        word = self.folded[place]
        if word in self.grammar.words[name]:
            return [(None, place + 1, 0)]
        may_be_one = self.slips and len(word) >= _SHORTEST_SLIP and word not in self.grammar.openers
        return [(None, place + 1, 1)] if may_be_one and self.grammar.spellings[name].has_near(word) else []
