"""Knowing our own reports when a player quotes or pastes them back, by the phrases that they are made of."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from string import Formatter

from astrolabio.forum.reading.lines import Line

# How many letters of a phrase's fixed words a line must have.
_TO_RESEMBLE, _TO_BE_IT, _TO_BE_ITS_START = 4, 12, 16


class _Likeness(IntEnum):
    NONE = auto()
    # A player might write it too, so it counts only beside one of ours.
    SLIGHT = auto()
    SURE = auto()


class _Phrase:
    def __init__(self, phrase: str) -> None:
        parts = list(Formatter().parse(phrase))
        self.start, *self.later = [words for words, *_ in parts]
        self.is_fixed = all(field is None for _, field, *_ in parts)
        self.letters = _letters("".join([self.start, *self.later]))

    def likeness(self, text: str) -> _Likeness:
        if not text.startswith(self.start):
            return _Likeness.NONE
        if self.is_fixed and not self.start.endswith(".") and text != self.start:
            return _Likeness.NONE
        # A mailer may have cut the rest off.
        if _letters(self.start) >= _TO_BE_ITS_START:
            return _Likeness.SURE
        place = len(self.start)
        for words in self.later:
            if (place := text.find(words, place)) < 0:
                return _Likeness.NONE
            place += len(words)
        return _Likeness.SURE if self.letters >= _TO_BE_IT else _Likeness.SLIGHT


class Echoes:
    def __init__(self, phrases: Iterable[str], titles: Iterable[str], endings: Iterable[str] = ()) -> None:
        """Phrases with their `{fields}`. A report runs from one of `titles` to one of `endings`."""
        self._titles = [_Phrase(phrase) for phrase in titles]
        self._endings = [_Phrase(phrase) for phrase in endings]
        others = (phrase for phrase in map(_Phrase, phrases) if phrase.letters >= _TO_RESEMBLE)
        self._phrases = [*self._titles, *self._endings, *others]

    def is_title(self, line: Line) -> bool:
        return _likeness(line, self._titles) > _Likeness.NONE

    def among(self, lines: Sequence[Line]) -> tuple[set[Line], set[Line]]:
        """The lines that are ours, and those that only stand between two that are, as a table's rows do."""
        ours: set[Line] = set()
        between: set[Line] = set()
        # Since the last line of a report that may still go on.
        gap: list[Line] | None = None
        last = None
        for line in lines:
            likeness, is_title = _likeness(line, self._phrases), self.is_title(line)
            if last is not None and last.quoted != line.quoted:
                gap = None
            if is_title or likeness is _Likeness.SURE or (likeness is _Likeness.SLIGHT and _is_blank(gap)):
                between.update(() if is_title or gap is None else gap)
                ours.add(line)
                gap = None if _likeness(line, self._endings) > _Likeness.NONE else []
            elif gap is not None:
                gap.append(line)
            last = line
        resembling = {line for line in between if _likeness(line, self._phrases) > _Likeness.NONE}
        return ours | resembling, between - resembling


def _likeness(line: Line, phrases: Sequence[_Phrase]) -> _Likeness:
    # Our reports number nothing.
    if line.numbering:
        return _Likeness.NONE
    return max((phrase.likeness(line.text) for phrase in phrases), default=_Likeness.NONE)


def _is_blank(gap: Sequence[Line] | None) -> bool:
    """A heading's underline may stand in it."""
    return gap is not None and len(gap) < 2 and not any(_letters(line.text) for line in gap)


def _letters(words: str) -> int:
    return sum(map(str.isalpha, words))
