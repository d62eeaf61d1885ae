"""The vocabulary of orders, from `lexicon.toml`."""

import re
import tomllib
from collections import Counter, defaultdict
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from astrolabio.forum.reading.names import Directory
from astrolabio.forum.text import fold

# A word with its inner hyphens, a number, or any other single sign.
PIECE = re.compile(r"[^\W\d_][^\W_]*(?:[-'’][^\W_]+)*|[0-9]+|\S")
_ENOUGH_TO_TELL = 20_000
NUMBER_WORDS = {
    word: value
    for value, words in enumerate(
        (
            "cero zero",
            "un uno una one",
            "dos two",
            "tres three",
            "cuatro four",
            "cinco five",
            "seis six",
            "siete seven",
            "ocho eight",
            "nueve nine",
            "diez ten",
        )
    )
    for word in words.split()
}


class Word(StrEnum):
    """What a token can mean, besides an `Attribute`, a `Mission` or a `Pact`."""

    COMMERCE = auto()
    DEFEND = auto()
    RESEARCH = auto()
    BREED = auto()
    PRODUCE = auto()
    BOMBARD = auto()
    COLONIZE = auto()
    SPY = auto()
    EXPLORE = auto()
    INVADE = auto()
    TRANSPORT = auto()
    LEVY = auto()
    OPPRESS = auto()
    ATTACK = auto()
    SEND = auto()

    GUINEA_PIGS = auto()
    BOOST = auto()
    PEOPLE = auto()
    INCLUDING = auto()
    SPECIES = auto()
    FIRST = auto()
    PREFER = auto()
    CRITICAL = auto()
    NAMED = auto()
    PAYING = auto()
    ALL = auto()
    WITHOUT = auto()
    TIMES = auto()

    OFFER = auto()
    ASK = auto()
    SHOW = auto()
    EXCHANGE = auto()
    DEAL = auto()
    APART = auto()
    ACCEPT = auto()
    DECLINE = auto()
    WITHDRAW = auto()
    ALLIANCE = auto()
    BREAK = auto()
    KEEP = auto()
    MONEY = auto()
    ADVANCE = auto()
    NOTHING = auto()

    GROWTH = auto()
    CONVERT = auto()
    ADD = auto()
    ABSENT = auto()
    UNTIL = auto()
    BACK = auto()
    RENAME = auto()
    RACE = auto()
    LEADER = auto()
    PASS = auto()
    REPEAT = auto()
    RESIGN = auto()

    EMPIRE = auto()
    PLAYER = auto()
    ORDERS = auto()
    TURN = auto()
    INITIATIVE = auto()
    GREETING = auto()

    FROM = auto()
    OF = auto()
    AT = auto()
    TO = auto()
    AND = auto()
    PLANET = auto()
    SECTOR = auto()
    FILLER = auto()

    # These come from a token's shape rather than from the lexicon.
    NUMBER = auto()
    CELL = auto()
    DICE = auto()
    NAME = auto()
    UNKNOWN = auto()
    PAUSE = auto()


ACTIONS = tuple(Word)[: tuple(Word).index(Word.OPPRESS) + 1]
PREPOSITIONS = (Word.FROM, Word.OF, Word.AT, Word.TO)


def pieces_of(phrase: str) -> tuple[str, ...]:
    # Folded as it is, "nº" would be a negation.
    return tuple(
        fold(piece.replace("nº", "número").replace("Nº", "número")).replace("’", "'")
        for piece in PIECE.findall(phrase)
    )


@cache
def _entries() -> list[tuple[str, str, str]]:
    """Each phrase, with its meaning and its language."""
    table = tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8"))
    return [
        (phrase.strip(), meaning, language)
        for meaning, by_language in table.items()
        for language, phrases in by_language.items()
        for phrase in phrases.split(",")
    ]


@cache
def senses() -> dict[tuple[str, ...], frozenset[str]]:
    found: defaultdict[tuple[str, ...], frozenset[str]] = defaultdict(frozenset)
    for phrase, meaning, language in _entries():
        found[pieces_of(phrase)] |= {meaning}
        if meaning in ACTIONS and language == "es" and re.fullmatch(r"\w+[aei]r", phrase):
            for future in ("é", "emos", "á", "án"):
                found[pieces_of(phrase + future)] |= {meaning}
    return dict(found)


def language_of(orders: str) -> str | None:
    """The language that most of their words of ours are in."""
    words = Counter(fold(word) for word in PIECE.findall(orders[:_ENOUGH_TO_TELL]))
    votes: Counter[str] = Counter()
    for word, language in {(fold(phrase), language) for phrase, _, language in _entries() if len(phrase) > 1}:
        votes[language] += words[word]
    return None if votes["es"] == votes["en"] else max(votes, key=votes.__getitem__)


@cache
def spellings(*meanings: str) -> Directory[str]:
    """The words with these meanings, to suggest in place of a misspelt one."""
    return Directory((phrase, meaning) for phrase, meaning, _ in _entries() if meaning in meanings)


def meant_by(word: str, *meanings: str) -> list[str]:
    """The keyword that a misspelt one is nearest to, if any is near."""
    return spellings(*meanings).candidates(word)[:1] if spellings(*meanings).has_near(word) else []


def synonyms(meaning: str) -> list[str]:
    return [phrase for phrase, its_meaning, _ in _entries() if its_meaning == meaning]
