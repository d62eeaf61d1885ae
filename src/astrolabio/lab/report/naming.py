"""A report's headings, rows and figures in a reader's language. A `Study` gives its names in English."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from astrolabio.engine import Text, Voice
from astrolabio.lab.tally import ENDING, SEAT, Findings, Key
from astrolabio.variants.shapes import data_of, entries_in, everything_in, is_text, sections_of

T = TypeVar("T")


class Naming:
    """For a comparison between the content `before` and `after`. Seats count from `first_seat`."""

    def __init__(self, voice: Voice, before: Any, after: Any, first_seat: int = 0) -> None:
        self.voice, self.before, self.after, self.first_seat = voice, before, after, first_seat
        self._phrases = {text.en.casefold(): text for text in voice.phrases.values() if "{" not in text.en}
        self._texts = {text.in_("en"): text for content in (before, after) for text in _texts_in(content)}

    def name(self, english: str) -> str:
        key = re.sub(r"\W+", "_", english.lower()).strip("_")
        if self.voice.language == "en":
            return english
        for phrase in (f"study.{key}", f"lab.study.{key}"):
            if self.voice.knows(phrase):
                return self.voice.say(phrase)
        if english in self._texts:
            return self._texts[english].in_(self.voice.language)
        found = self._phrases.get(english.casefold(), Text(en=english)).in_(self.voice.language)
        return found[:1].upper() + found[1:]

    def row(self, heading: str, name: str) -> str:
        if heading == SEAT:
            return str(int(name) + self.first_seat)
        if heading == ENDING:
            phrase = self.voice.phrases.get(f"ending.{name}")
            return self.voice.say(f"ending.{name}").rstrip(".") if phrase and "{" not in phrase.en else name
        text = self._texts.get(name)
        return text.in_(self.voice.language) if text else self.name(name)

    def number(self, value: float, decimals: int = 0) -> str:
        text = f"{value:,.{decimals}f}".replace("-", "−")
        return text if self.voice.language == "en" else text.replace(",", "\u202f").replace(".", ",")

    def percent(self, share: float) -> str:
        return self.voice.say("lab.percent", number=self.number(100 * share))

    def with_new_names(self, findings: Findings) -> Findings:
        """So that an entry that the variant has renamed is compared with its former self."""
        old, new = (_entry_names(content) for content in (self.before, self.after))
        taken = Counter([*old.values(), *new.values()])
        names = {old[at]: new[at] for at in old if at in new and taken[old[at]] == taken[new[at]] == 1}

        def renamed(values: Mapping[Key, T]) -> dict[Key, T]:
            return {(heading, names.get(name, name)): value for (heading, name), value in values.items()}

        first, second = findings.tallies
        used = Counter(renamed(first.times_used))
        first = replace(first, traits=renamed(first.traits), uses=renamed(first.uses), times_used=used)
        return replace(findings, tallies=(first, second))


def _texts_in(content: Any) -> list[Text]:
    data = data_of(content)
    return [
        Text(**value)
        for name, section in sections_of(content.__class__).items()
        for kind, value in everything_in(section.field.type, data[name])
        if is_text(kind) and value
    ]


def _entry_names(content: Any) -> dict[tuple[str, str], str]:
    data = data_of(content)
    return {
        (name, id_): Text(**entry["name"]).in_("en")
        for name, section in sections_of(content.__class__).items()
        for id_, entry in (entries_in(data, name) if section.entry else {}).items()
        if isinstance(entry.get("name"), dict)
    }
