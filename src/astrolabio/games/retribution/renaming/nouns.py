"""A name as a máster types it, read as a noun: its gender, its number and its plural."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict

from astrolabio.engine import LANGUAGES, Cause, Text
from astrolabio.engine.content import Flaw
from astrolabio.games.retribution.content.names import Names

LONGEST_NAME = 40
# A name goes into phrases and rules pages, so it has nothing that either would read as a mark.
_PLAIN = re.compile(r"(?:[^\W_]|[ '’-])+")
_ARTICLE = re.compile(r"(?i)(el|la|los|las|una?|unos|unas|the|an?) +(?=\S)")
_PROPER = ("ship_name", "goal")
_LINKS = ("de", "del", "a", "al", "con", "sin", "para", "en", "of", "with", "for")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


@cache
def grammar() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("grammar.toml").read_text(encoding="utf-8"))


class Noun(NamedTuple):
    word: str
    plural: str
    feminine: bool
    is_plural: bool
    # A proper name has none.
    has_article: bool
    # As in "el hacha".
    takes_el: bool = False


def _parts(typed: str) -> list[tuple[str, str]]:
    """The article and the rest, of the name and of any plural."""
    parts = []
    for part in (" ".join(part.split()) for part in typed.split("/")):
        article = _ARTICLE.match(part)
        parts.append((article[1].lower(), part[article.end() :]) if article else ("", part))
    return parts


def noun_of(term: str, name: Text, language: str) -> Noun | None:
    """None if it is not renamed. A name in English alone keeps, in Spanish, the gender of ours."""
    (article, word), *more = _parts(name.in_(language))
    if not all(_PLAIN.fullmatch(part) for _, part in [(article, word), *more]):
        return None
    has_article = bool(article) or term not in _PROPER
    if not (name.es.strip() if language == "es" else not name.en.strip()):
        is_plural = grammar()["ours"][term].get("single") and re.search(r"[^su']s$", _head(word))
        plural = more[0][1] if more else word if is_plural else _english_plural(word)
        return Noun(
            word, plural, grammar()["ours"][term].get("feminine", False), bool(is_plural), has_article
        )
    is_plural = article.endswith("s")
    plural_article, plural = more[0] if more else ("", word if is_plural else _spanish_plural(word))
    takes_el = article in ("el", "un") and (
        plural_article == "las" or word.split()[0].lower() in grammar()["es"]["stressed_a"]
    )
    return Noun(word, plural, takes_el or article.rstrip("s").endswith("a"), is_plural, has_article, takes_el)


def _split(name: str) -> tuple[list[str], list[str]]:
    """The words that take the plural, and those from a preposition on."""
    words = name.split()
    end = next((place for place, word in enumerate(words) if place and word in _LINKS), len(words))
    return words[:end], words[end:]


def _head(name: str) -> str:
    return _split(name)[0][-1]


def _english_plural(name: str) -> str:
    (*first, head), rest = _split(name)
    for ending, plural in (
        ("(?<=[^aeiou])y", "ies"),
        ("(s|x|z|ch|sh)", r"\1es"),
        ("man", "men"),
        ("(?<=l)f", "ves"),
    ):
        if re.search(f"{ending}$", head):
            return " ".join([*first, re.sub(f"{ending}$", plural, head), *rest])
    return " ".join([*first, f"{head}s", *rest])


def _spanish_plural(name: str) -> str:
    def plural(word: str) -> str:
        if re.search(r"[áéíóú][ns]$", word):
            return f"{word[:-2]}{word[-2:].translate(_UNSTRESSED)}es"
        if word.endswith("z"):
            return f"{word[:-1]}ces"
        return word if word[-1] in "sx" else f"{word}es" if word[-1] in "lrndjy" else f"{word}s"

    words, rest = _split(name)
    return " ".join([*map(plural, words), *rest])


def flaws(names: Names) -> Iterator[Flaw]:
    taken: dict[tuple[str, str], str] = {}
    for term, name in asdict(names).items():
        causes = (_flaw(term, language, getattr(name, language), taken) for language in LANGUAGES)
        if cause := next(filter(None, causes), None):
            yield f"names.{term}", cause


def _flaw(term: str, language: str, typed: str, taken: dict[tuple[str, str], str]) -> Cause | None:
    if not typed.strip():
        return None
    parts = _parts(typed)
    article, word = parts[0]
    if parts[2:] or not all(_PLAIN.fullmatch(part) and len(part) <= LONGEST_NAME for _, part in parts):
        return Cause("name.not_plain", most=LONGEST_NAME)
    if language == "es" and not article and term not in _PROPER:
        return Cause("name.no_article", word=word)
    if article.endswith("s") and not grammar()["ours"][term].get("single"):
        return Cause("name.is_plural")
    # A ship and its name may be one, and so may the Aliens and their team.
    if term not in (*_PROPER, "team") and taken.setdefault((language, word.casefold()), term) != term:
        return Cause("name.twice", word=word)
    return None
