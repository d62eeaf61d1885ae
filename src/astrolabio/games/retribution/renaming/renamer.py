"""Rewriting one of our texts with a variant's names."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import asdict

from astrolabio.games.retribution.content.names import Names
from astrolabio.games.retribution.renaming import agreement
from astrolabio.games.retribution.renaming.nouns import Noun, grammar, noun_of

# A phrase's fields, a page's code and a link's address. What such code quotes, or a plural offers, is prose.
_CODE = re.compile(r"(\{\{.*?\}\}|\{%.*?%\}|\{[^{}|]*\}|\{[\w.]+:|\(#[\w-]+\)|\]\([^)]*\))", re.DOTALL)
_QUOTED_PROSE = re.compile(r'"[^"]*"')
_OPENS_A_SENTENCE = re.compile(r"(?:^|\n|[.!?|#>] |[¡¿«“])\**$")


class _Form(NamedTuple):
    term: str
    plural: bool
    # Ours has a capital wherever it stands.
    is_capital: bool


@cache
def _our_forms(language: str) -> dict[str, _Form]:
    forms = {}
    for term, ours in grammar()["ours"].items():
        for pair in ours[language].split(", "):
            for plural, word in enumerate(pair.split("/")):
                for spelt in filter(None, (word, agreement.like("A", word))):
                    forms[spelt] = _Form(term, bool(plural), word[0].isupper())
    return forms


@cache
def _finder(language: str) -> re.Pattern[str]:
    """The longest first, so that the engine of "Sala de motores" is not taken for one."""
    return re.compile(rf"\b(?:{'|'.join(sorted(_our_forms(language), key=len, reverse=True))})\b")


class Renamer:
    def __init__(self, names: Names, language: str) -> None:
        self.language = language
        nouns = {term: noun_of(term, name, language) for term, name in asdict(names).items()}
        self.nouns = {term: noun for term, noun in nouns.items() if noun}

    def __call__(self, text: str) -> str:
        """`text` is a phrase, a rules page or a card's text. Its code is left as it is."""
        if not self.nouns:
            return text
        parts = _CODE.split(text)
        code = (self._in_code(one) if one.startswith("{%") else one for one in parts[1::2])
        return re.sub(
            agreement.HIDDEN, lambda _: next(code), self._in_prose(agreement.HIDDEN.join(parts[::2]))
        )

    def aliases(self, phrases: Iterable[str]) -> Iterator[tuple[str, str]]:
        """What a player may type in her words, with the same in ours.

        That is each name and its main word, and those of the lower-case `phrases` that hold a name.
        """
        forms = _our_forms(self.language)
        for ours, form in forms.items():
            if noun := self.nouns.get(form.term):
                word = self._word(form, noun)
                yield word, ours
                yield word.split()[0 if self.language == "es" else -1], ours
        spelt = {ours.lower(): ours for ours in forms}
        anywhere = re.compile(_finder(self.language).pattern, re.IGNORECASE)
        for phrase in phrases if self.nouns else ():
            named = anywhere.sub(lambda found: spelt[found[0].lower()], phrase)
            if (hers := self(named)) != named:
                yield hers, phrase

    def _in_code(self, code: str) -> str:
        return _QUOTED_PROSE.sub(
            lambda quoted: self._in_prose(quoted[0]) if " " in quoted[0] else quoted[0], code
        )

    def _in_prose(self, text: str) -> str:
        if "ship" in self.nouns:
            aboard, in_the_ship = grammar()[self.language]["aboard"]
            text = re.sub(rf"(?i)\b{aboard}\b", lambda found: agreement.like(found[0], in_the_ship), text)
        done = ""
        while found := _finder(self.language).search(text):
            done, text = self._replaced(done + text[: found.start()], found[0], text[found.end() :])
        return done + text

    def _word(self, form: _Form, noun: Noun) -> str:
        is_counted = not grammar()["ours"][form.term].get("single")
        return noun.plural if form.plural and (is_counted or form.term in ("ship", "hull")) else noun.word

    def _replaced(self, before: str, ours: str, after: str) -> tuple[str, str]:
        """The text as far as the new name, and what follows it."""
        form = _our_forms(self.language)[ours]
        noun, entry = self.nouns.get(form.term), grammar()["ours"][form.term]
        tail = before[-20:].rstrip("*")
        if noun is None or not re.search(f"{entry.get('after', '')}$", tail):
            return before + ours, after
        if "not_after" in entry and re.search(f"{entry['not_after']}$", tail):
            return before + ours, after

        word = self._word(form, noun)
        plural, had_article = noun.is_plural or word != noun.word, form.term != "goal"
        plural |= form.plural and not entry.get("single")
        if _OPENS_A_SENTENCE.search(before) or not form.is_capital:
            word = agreement.like(ours, word)
        if self.language == "es":
            before = agreement.spanish_before(before, noun, plural, had_article)
            after = agreement.spanish_after(after, noun, plural)
        else:
            before = agreement.english_before(before, noun, word, had_article)
        if plural != form.plural:
            before, after = agreement.verbs(self.language, before, after, plural)
        return before + word, after


@lru_cache(maxsize=64)
def renamer(names: Names, language: str) -> Renamer:
    return Renamer(names, language)
