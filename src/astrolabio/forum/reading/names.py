"""The one way of matching names. An exact name always wins; a near miss yields candidates, never a guess."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar

from astrolabio.forum.text import composed, fold, visible

T = TypeVar("T", bound=Hashable)

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`′", "'"))
_OPTIONAL_SIGNS = str.maketrans("", "", " -‐‑–—−_*.'")
# "Ana. María" and "Ana - María" are two names, whoever else is playing.
_BREAK = re.compile(r"\.\s|\s[-–—]")
# "Ana_77" and "Ana-Belén" do not begin with the name Ana.
_WORD_GOES_ON = re.compile(r"[-_]*[^\W_]")
_ALIKE = 0.6
_NEARLY_AS_ALIKE = 0.12
_A_SLIP_AWAY = 0.8
_MOST_CANDIDATES = 4
_LONGEST_COMPARED = 80


def loosely(name: str) -> str:
    """The same for `Trikk-tar`, `TRIKK TAR` and `trikktar`."""
    return fold(_as_typed(name)).translate(_OPTIONAL_SIGNS)


def _as_typed(name: str) -> str:
    """Apart from what a keyboard decides by itself, such as the shape of an apostrophe."""
    return name if name.isalnum() else " ".join(composed(visible(name)).translate(_APOSTROPHES).split())


# From the strictest to the most lenient. The first in which a name matches decides.
_SPELLINGS: Sequence[Callable[[str], str]] = (
    composed,
    _as_typed,
    lambda name: _as_typed(name).casefold(),
    lambda name: fold(_as_typed(name)),
    loosely,
)
_LOOSEST = len(_SPELLINGS) - 1
_loose_letter = lru_cache(maxsize=4_096)(loosely)


@dataclass(frozen=True)
class Named(Generic[T]):
    """A name in a text, which ends at `end`. With more than one value, it is ambiguous."""

    values: Sequence[T]
    end: int


class Directory(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._entries: dict[str, list[tuple[str, T]]] = {}
        self._beginnings: set[str] = set()
        for name, value in entries:
            self.add(name, value)

    def add(self, name: str, value: T) -> None:
        key = loosely(name)
        self._entries.setdefault(key, []).append((name, value))
        self._beginnings.update(key[:length] for length in range(min(len(key), _LONGEST_COMPARED) + 1))

    @property
    def keys(self) -> Iterable[str]:
        return self._entries.keys()

    def find(self, typed: str) -> list[T]:
        """Everything that goes by that name. Case, accents and hyphens count only to tell two names apart."""
        entries = self._entries.get(loosely(typed), [])
        return _closest(typed, entries)[1] if len(entries) > 1 else [value for _, value in entries]

    def at(self, text: str, start: int = 0) -> Named[T] | None:
        """The longest whole name that begins there, so that Ana matches neither Anabel nor Ana María."""
        found = []
        for end, key in self._whole_names(text, start):
            typed = text[start:end]
            spelling, values = _closest(typed, self._entries[key])
            if spelling < _LOOSEST or not _BREAK.search(typed):
                found.append((-len(key), spelling, end, values))
        if not found:
            return None
        _, spelling, end, values = min(found, key=lambda match: match[:3])
        if spelling == _LOOSEST:
            # "Sol a" may be Sola with a stray space, or Sol and the next word.
            values = [*values, *(value for match in found if match[1] < _LOOSEST for value in match[3])]
        return Named(list(dict.fromkeys(values)), end)

    def _whole_names(self, text: str, start: int) -> Iterable[tuple[int, str]]:
        """Where a name may end, and its loose spelling."""
        key = ""
        for end, letter in enumerate(text[start : start + _LONGEST_COMPARED], start + 1):
            loose = _loose_letter(letter)
            key += loose
            if letter == "\n" or key not in self._beginnings or (letter == " " and end == start + 1):
                return
            ends_here = letter != " " and not _word_goes_on(text, end) and key in self._entries
            if ends_here and (loose or self._has_name_ending_in(key, letter)):
                yield end, key

    def _has_name_ending_in(self, key: str, sign: str) -> bool:
        return any(_as_typed(name[-1]) == _as_typed(sign) for name, _ in self._entries[key])

    def has_near(self, typed: str) -> bool:
        """Whether some name is a slip or two away. Quick, so that it can be asked of every line."""
        wanted = loosely(typed[:_LONGEST_COMPARED])
        keys = [key for key in self._entries if key[:1] == wanted[:1] and abs(len(key) - len(wanted)) <= 2]
        return bool(get_close_matches(wanted, keys, 1, _A_SLIP_AWAY))

    def beginning_with(self, typed: str) -> list[T]:
        """Everything whose name begins that way, as Ana María's does with `Ana M`."""
        start = loosely(typed[:_LONGEST_COMPARED])
        keys = (key for key in self._entries if key.startswith(start))
        return list(dict.fromkeys(value for key in keys for _, value in self._entries[key]))

    def candidates(self, typed: str) -> list[str]:
        """The names that are most like it, one for each thing."""
        wanted = loosely(typed[:_LONGEST_COMPARED])
        scores = {key: _likeness(wanted, key) for key in self._entries}
        least = max(_ALIKE, max(scores.values(), default=0) - _NEARLY_AS_ALIKE)
        best: dict[T, str] = {}
        for key in sorted((key for key in scores if scores[key] >= least), key=lambda key: -scores[key]):
            for name, value in self._entries[key]:
                best.setdefault(value, name)
        return list(dict.fromkeys(best.values()))[:_MOST_CANDIDATES]


@lru_cache(maxsize=256)
def seats_by_name(names: tuple[str, ...]) -> Directory[int]:
    return Directory((name, seat) for seat, name in enumerate(names))


def _closest(typed: str, entries: Sequence[tuple[str, T]]) -> tuple[int, list[T]]:
    """The strictest spelling in which it matches some of these, and the values of those."""
    for strictness, spelt in enumerate(_SPELLINGS[:_LOOSEST]):
        wanted = spelt(typed)
        if values := [value for name, value in entries if spelt(name) == wanted]:
            return strictness, list(dict.fromkeys(values))
    return _LOOSEST, list(dict.fromkeys(value for _, value in entries))


def _word_goes_on(text: str, end: int) -> bool:
    return end < len(text) and bool(_WORD_GOES_ON.match(text, end) or unicodedata.combining(text[end]))


def _likeness(typed: str, known: str) -> float:
    shorter, longer = sorted((typed, known), key=len)
    part_of_it = len(shorter) >= 3 and shorter in longer
    return max(SequenceMatcher(None, typed, known).ratio(), _ALIKE if part_of_it else 0)
