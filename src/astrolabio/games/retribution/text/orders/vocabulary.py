"""What each word can mean at one table: `lexicon.toml`, and the names that the game gives to things."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from astrolabio.engine import LANGUAGES
from astrolabio.forum.reading.lookalikes import in_latin_letters
from astrolabio.forum.text import fold
from astrolabio.games.retribution.content.names import Names
from astrolabio.games.retribution.renaming.renamer import renamer

# A word, a number, an English "'s", or any other single sign.
PIECE = re.compile(
    r"[^\W\d_]+(?:['’´](?!s\b)[^\W\d_]+)?|(?:(?<!\S)-)?[0-9]+(?:[.,][0-9]+)*|['’´]s\b|\S", re.IGNORECASE
)

_SAME_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"['’´]", ""),
        (r"^h(?=[aeiou]\w{3})", ""),
        (r"v", "b"),
        (r"z|c(?=[ei])", "s"),
        (r"qu|k", "c"),
        (r"g(?=[ei])", "j"),
        (r"([a-z])\1+", r"\1"),
    )
]
_SHORTEST_SLIP = 4
_A_SLIP_AWAY = 0.8


class Kind(StrEnum):
    """The first four are sections of the lexicon. The rest are things, and the game names most of them."""

    VERB = "verbs"
    NOUN = "nouns"
    GLUE = "glue"
    TURN = "turns"
    # "infinitive" or "common", of a verb.
    FORM = "form"
    SIGN = "sign"

    SEAT = "seat"
    NUMBER = "number"
    ROOM = "room"
    ITEM = "item"
    ROLE = "role"
    SIDE = "side"
    ABILITY = "ability"
    DESTINATION = "destination"
    STANCE = "stance"
    PLAN = "plan"


THINGS = frozenset(Kind) - {Kind.VERB, Kind.NOUN, Kind.GLUE, Kind.TURN, Kind.FORM, Kind.SIGN}


class Meaning(NamedTuple):
    kind: Kind
    value: Any


Meanings = tuple[Meaning, ...]
Phrase = tuple[str, ...]


def spelling(word: str) -> str:
    return fold(in_latin_letters(word)).replace("’", "'").replace("´", "'")


@lru_cache(maxsize=8_192)
def _sound(word: str) -> str:
    """The same for "voy" and "boy", and for "hangar" and "angar"."""
    for pattern, sound in _SAME_SOUNDS:
        word = pattern.sub(sound, word)
    return word


def _phrase(text: str) -> Phrase:
    return tuple(map(spelling, PIECE.findall(text)))


@cache
def _lexicon() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8"))


def _listed(phrases: str) -> list[str]:
    return phrases.split(", ")


def _words() -> Iterable[tuple[str, Meaning]]:
    lexicon = _lexicon()
    for kind in (Kind.VERB, Kind.NOUN, Kind.GLUE, Kind.TURN):
        for word, languages in lexicon[kind].items():
            for language, phrases in languages.items():
                for phrase in _listed(phrases):
                    yield phrase, Meaning(kind, word)
                    if kind is Kind.VERB and (language == "en" or re.search(r"r(?:me|le|se)?$", phrase)):
                        yield phrase, Meaning(Kind.FORM, "infinitive")
    for phrases in lexicon["common"].values():
        yield from ((phrase, Meaning(Kind.FORM, "common")) for phrase in _listed(phrases))
    yield from ((phrase, Meaning(Kind.GLUE, "filler")) for phrase in _listed(lexicon["scenery"]["words"]))
    for number, phrases in lexicon[Kind.NUMBER].items():
        yield from ((phrase, Meaning(Kind.NUMBER, int(number))) for phrase in _listed(phrases))


@lru_cache(maxsize=64)
def aliases_of(names: Names) -> tuple[tuple[str, str], ...]:
    phrases = [phrase for phrase, _ in _words() if " " in phrase]
    return tuple(pair for language in LANGUAGES for pair in renamer(names, language).aliases(phrases))


class Vocabulary:
    def __init__(self, names: Sequence[tuple[str, Meaning]], aliases: Sequence[tuple[str, str]] = ()) -> None:
        """`names` are those of the things that this table has, in every language.

        Each of `aliases` is a variant's word, which means what the word of ours beside it does.
        """
        self._phrases: dict[Phrase, Meanings] = {}
        # "Miré" is in the lexicon, so it is no past tense of something else.
        self.accented: set[str] = set()
        for phrase, meaning in _words():
            self._add(phrase, meaning)
        taken = {(_phrase(name), meaning.kind) for name, meaning in names}
        for meaning in dict.fromkeys(meaning for _, meaning in names):
            for synonym in filter(None, _listed(_lexicon()[meaning.kind].get(meaning.value, ""))):
                if (_phrase(synonym), meaning.kind) not in taken:
                    self._add(synonym, meaning)
        for name, meaning in names:
            # A destination is "Herrumbre (Explorando el Vertedero)", and either half names it.
            for part in filter(str.strip, {name, *re.split(r"[()]", name)}):
                self._add(part, meaning)
        meant = [(hers, self._phrases.get(_phrase(ours), ())) for hers, ours in aliases]
        for hers, meanings in meant:
            for meaning in meanings:
                self._add(hers, meaning)
        self._by_sound = {tuple(map(_sound, phrase)): found for phrase, found in self._phrases.items()}
        self._beginnings = {phrase[:end] for phrase in self._by_sound for end in range(1, len(phrase) + 1)}
        self._slips: dict[str, list[str]] = {}
        for (word, *more), meanings in self._phrases.items():
            if not more and any(one.kind is Kind.VERB or one.kind in THINGS for one in meanings):
                self._slips.setdefault(word[0], []).append(word)

    def _add(self, text: str, meaning: Meaning) -> None:
        phrase = _phrase(text)
        self._phrases[phrase] = tuple(dict.fromkeys((*self._phrases.get(phrase, ()), meaning)))
        self.accented.update(word for word in text.lower().split() if not word.isascii())

    def longest(self, words: Sequence[str], start: int) -> tuple[int, Meanings]:
        """How many words from there make a known phrase, and what it can mean."""
        found: tuple[int, Meanings] = 0, ()
        sounds: Phrase = ()
        for end in range(start + 1, len(words) + 1):
            sounds += (_sound(words[end - 1]),)
            if sounds not in self._beginnings:
                break
            # Words of two letters sound too much alike: "be" is no "ve".
            by_sound = self._by_sound.get(sounds) if len("".join(words[start:end])) > 2 else None
            if meanings := self._phrases.get(tuple(words[start:end])) or by_sound:
                found = end - start, meanings
        return found

    def near(self, word: str) -> Meanings:
        """What it would mean, if it were a slip for a verb or a thing."""
        if len(word) < _SHORTEST_SLIP:
            return ()
        alike = [known for known in self._slips.get(word[0], ()) if abs(len(known) - len(word)) <= 2]
        return next(
            (self._phrases[(known,)] for known in get_close_matches(word, alike, 1, _A_SLIP_AWAY)), ()
        )


@lru_cache(maxsize=64)
def vocabulary(
    names: tuple[tuple[str, Meaning], ...], aliases: tuple[tuple[str, str], ...] = ()
) -> Vocabulary:
    return Vocabulary(names, aliases)
