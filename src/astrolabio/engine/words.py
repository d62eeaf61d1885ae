"""Turns facts into sentences in the reader's language.

A phrasebook is a folder of TOML files that hold each phrase in every language, side by side:

    [event]
    looted.es = "{by:seat} se lleva {coins} {coins:moneda|monedas}"
    looted.en = "{by:seat} takes {coins} {coins:coin|coins}"

After the colon comes a singular and a plural, a Python format such as `+d`, or a kind of thing. A kind is
named by the voice's namer for it, or else by the phrase `<kind>.<value>`. A sequence reads "a, b and c".
"""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from msgspec import Struct

from astrolabio.engine.refusal import Refusal, Why

LANGUAGES = ("es", "en")
ENGINE_WORDS = Path(__file__).with_name("words")

Namer = Callable[[Any], str]


class WordsError(ValueError):
    """A file of words is wrong. The message names the file and the cause."""


class Text(Struct, frozen=True, forbid_unknown_fields=True):
    """A name or a sentence. One language is enough: a reader of the other gets that one."""

    es: str = ""
    en: str = ""

    def in_(self, language: str) -> str:
        wanted, other = (self.es, self.en) if language == "es" else (self.en, self.es)
        return wanted if wanted.strip() else other


Phrasebook = Mapping[str, Text]


@cache
def phrasebook(*folders: Path) -> Phrasebook:
    """The engine's phrases and those in `folders`. A later folder overrides an earlier one."""
    return {key: text for folder in (ENGINE_WORDS, *folders) for key, text in _in_folder(folder).items()}


@cache
def _in_folder(folder: Path) -> Phrasebook:
    phrases: dict[str, Text] = {}
    # Editors and macOS leave hidden copies beside a file.
    for file in sorted(folder.glob("[!.]*.toml")):
        try:
            phrases.update(_phrases(tomllib.loads(file.read_text(encoding="utf-8-sig")), ""))
        except (ValueError, OSError, RecursionError) as error:
            raise WordsError(f"{file}: {error}") from error
    return phrases


def _phrases(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Text]]:
    texts = {key: value for key, value in table.items() if not isinstance(value, dict)}
    if texts:
        if texts.keys() != set(LANGUAGES):
            raise ValueError(f"{prefix} has {sorted(texts)}, and needs exactly {list(LANGUAGES)}")
        for language, phrase in texts.items():
            try:
                list(Formatter().parse(phrase))
            except (ValueError, TypeError) as error:
                raise ValueError(f"{prefix}.{language} is not a phrase: {error}") from error
        yield prefix, Text(**texts)
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _phrases(value, f"{prefix}.{key}" if prefix else key)


@cache
def _parsed(phrase: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(phrase))


class Voice(Formatter):
    """Says phrases in one language. Its results are plain text, to be escaped wherever they go."""

    def __init__(self, phrases: Phrasebook, language: str) -> None:
        if language not in LANGUAGES:
            raise Refusal(Why.NO_SUCH_LANGUAGE, name=language, known=LANGUAGES)
        self.phrases = phrases
        self.language = language
        self.namers: dict[str, Namer] = {}

    def say(self, key: str, /, **facts: object) -> str:
        phrase = self.phrases[key].in_(self.language)
        if "{" not in phrase and "}" not in phrase:
            return phrase
        said = []
        for text, field, spec, _ in _parsed(phrase):
            said.append(text)
            if field:
                value = facts[field] if field in facts else self.get_field(field, (), facts)[0]
                said.append(self.format_field(value, spec or ""))
        return "".join(said)

    def knows(self, key: str) -> bool:
        return key in self.phrases

    def name(self, kind: str, value: object) -> str:
        namer = self.namers.get(kind)
        return namer(value) if namer else self.say(f"{kind}.{value}")

    def join(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return items[0] if items else self.say("common.none")
        *first, last = items
        conjunction = self.say("common.and")
        sound = last.lower().removeprefix("h")
        if self.language == "es" and sound.startswith(("i", "í")) and not sound.startswith(("ia", "ie")):
            conjunction = "e"
        return f"{', '.join(first)} {conjunction} {last}"

    def explain(self, refusal: Refusal) -> str:
        return self.say(f"refusal.{refusal.code}", **refusal.facts)

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            singular, plural = format_spec.split("|")
            count = len(value) if isinstance(value, tuple | list) else value
            return singular if abs(count) == 1 else plural
        if isinstance(value, tuple | list):
            return self.join([self.format_field(item, format_spec) for item in value])
        if len(format_spec) > 1 and format_spec.isidentifier():
            return self.name(format_spec, value)
        if isinstance(value, Text):
            return value.in_(self.language)
        text = format(value, format_spec)
        return text.replace("-", "−") if isinstance(value, int | float) else text


def plain_voice(language: str = "en") -> Voice:
    """For what the engine itself has to say, when there is no game to ask."""
    return Voice(phrasebook(), language)
