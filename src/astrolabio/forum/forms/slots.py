"""The blanks of a form: how each kind of value is written, and how it is read from a line's words."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from astrolabio.engine.words import LANGUAGES, Text
from astrolabio.forum.reading.names import Directory
from astrolabio.forum.text import fold

_WORD = re.compile(r"[^\W_]+")
_ARTICLE = re.compile(r"(?:el|la|los|las|the) ", re.IGNORECASE)
_LONGEST_NAME = 8
_LEAST_OF_A_NAME = 4
_SPELT = [
    pair.split("/")
    for pair in (
        *("cero/zero", "uno/una/un/one", "dos/two", "tres/three", "cuatro/four", "cinco/five"),
        *("seis/six", "siete/seven", "ocho/eight", "nueve/nine"),
    )
]
_NUMBERS = {word: number for number, words in enumerate(_SPELT) for word in words}

# A value, and the place of the first word after it.
Found = tuple[Any, int]


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def spellings(name: Text, language: str) -> list[str]:
    """In both languages, that one first. A bar parts several in one language."""
    return [each for one in (language, *LANGUAGES) for each in name.in_(one).split("|")]


class Slot(ABC):
    @abstractmethod
    def write(self, value: Any) -> str: ...

    @abstractmethod
    def read(self, words: Sequence[str], start: int) -> Iterator[Found]:
        """Every value that can begin at that word."""

    def guess(self, words: Sequence[str], start: int) -> Iterator[Found]:
        """The same, if the words have a slip in them."""
        return iter(())


class Number(Slot):
    def write(self, value: int) -> str:
        return str(value)

    def read(self, words: Sequence[str], start: int) -> Iterator[Found]:
        word = fold(words[start])
        if word.isascii() and word.isdigit() and len(word) < 4:
            yield int(word), start + 1
        elif word in _NUMBERS:
            yield _NUMBERS[word], start + 1


class Several(Slot):
    """One or more, as a tuple. It takes all that there are."""

    def __init__(self, each: Slot, between: str = ", ") -> None:
        self.each = each
        self.between = between

    def write(self, value: Sequence[Any]) -> str:
        return self.between.join(map(self.each.write, value))

    def read(self, words: Sequence[str], start: int) -> Iterator[Found]:
        values: list[Any] = []
        place = end = start
        while place < len(words) and (found := next(self.each.read(words, place), None)):
            value, end = found
            values.append(value)
            place = end + (end < len(words) and fold(words[end]) in ("y", "and"))
        if values:
            yield tuple(values), end


class Name(Slot):
    def __init__(self, names: Mapping[Any, Sequence[str]]) -> None:
        """Each value is written with the first of its names that nothing else goes by."""
        self.names = names
        self.directory: Directory[Hashable] = Directory(
            (" ".join(words_of(spelling)), value)
            for value, its_names in names.items()
            for name in its_names
            for spelling in {name, _ARTICLE.sub("", name, 1) if _ARTICLE.match(name) else name}
            if words_of(spelling)
        )

    def write(self, value: Any) -> str:
        names = self.names[value]
        return next(
            (name for name in names if self.directory.find(" ".join(words_of(name))) == [value]), names[-1]
        )

    def read(self, words: Sequence[str], start: int) -> Iterator[Found]:
        for typed, end in _stretches(words, start):
            yield from ((value, end) for value in self.directory.find(typed))

    def guess(self, words: Sequence[str], start: int) -> Iterator[Found]:
        for typed, end in _stretches(words, start):
            values = self.directory.beginning_with(typed) if len(typed) >= _LEAST_OF_A_NAME else []
            if not values and self.directory.has_near(typed):
                values = [
                    value for name in self.directory.candidates(typed) for value in self.directory.find(name)
                ]
            yield from ((value, end) for value in values)


def _stretches(words: Sequence[str], start: int) -> Iterator[tuple[str, int]]:
    """The longest first."""
    for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
        yield " ".join(words[start:end]), end
