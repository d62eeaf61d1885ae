"""Finding what a typed name stands for. A near miss yields candidates, never a guess."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from typing import Generic, TypeVar

from astrolabio.forum.text import fold

T = TypeVar("T")

_OPTIONAL_SIGNS = str.maketrans("", "", " -‐‑–—−_*.'’‘`")
_ALIKE = 0.6
_NEARLY_AS_ALIKE = 0.12
_A_SLIP_AWAY = 0.8
_MOST_CANDIDATES = 4
_LONGEST_COMPARED = 80


def loosely(name: str) -> str:
    """The same for `Trikk-tar`, `TRIKK TAR` and `trikktar`."""
    return fold(name).translate(_OPTIONAL_SIGNS)


class Directory(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._entries: dict[str, list[tuple[str, T]]] = {}
        for name, value in entries:
            self.add(name, value)

    def add(self, name: str, value: T) -> None:
        self._entries.setdefault(loosely(name), []).append((name, value))

    @property
    def keys(self) -> Iterable[str]:
        return self._entries.keys()

    def find(self, typed: str) -> list[T]:
        """Everything that goes by that name. Hyphens and spaces count only to tell two names apart."""
        entries = self._entries.get(loosely(typed), [])
        exact = [entry for entry in entries if fold(entry[0]) == fold(typed)] if len(entries) > 1 else []
        return list(dict.fromkeys(value for _, value in exact or entries))

    def has_near(self, typed: str) -> bool:
        """Whether some name is a slip or two away. Quick, so that it can be asked of every line."""
        wanted = loosely(typed[:_LONGEST_COMPARED])
        keys = [key for key in self._entries if key[:1] == wanted[:1] and abs(len(key) - len(wanted)) <= 2]
        return bool(get_close_matches(wanted, keys, 1, _A_SLIP_AWAY))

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


def _likeness(typed: str, known: str) -> float:
    shorter, longer = sorted((typed, known), key=len)
    part_of_it = len(shorter) >= 3 and shorter in longer
    return max(SequenceMatcher(None, typed, known).ratio(), _ALIKE if part_of_it else 0)
