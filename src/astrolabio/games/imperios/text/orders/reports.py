"""The phrases of this game's reports and news, by which they are known when a player sends them back."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from astrolabio.engine import Text
from astrolabio.engine.words import LANGUAGES, phrasebook
from astrolabio.forum.reading.echoes import Echoes
from astrolabio.widgets.page import WIDGET_WORDS

_WORDS = Path(__file__).parents[2] / "words"


@cache
def echoes(races: tuple[Text, ...]) -> Echoes:
    book = phrasebook(WIDGET_WORDS, _WORDS)

    def worded(*keys: str) -> list[str]:
        return [book[key].in_(language) for key in keys for language in LANGUAGES]

    return Echoes(
        [phrase for language in LANGUAGES for phrase in _phrases(races, language)],
        titles=worded("export.report.title", "export.news.title"),
        endings=worded("export.key", "export.turn", "export.turn_of"),
    )


def _phrases(races: tuple[Text, ...], language: str) -> Iterator[str]:
    book = {key: text.in_(language) for key, text in phrasebook(WIDGET_WORDS, _WORDS).items()}
    for key, phrase in book.items():
        if f"{key}.text" in book:
            yield f"{phrase}: {book[f'{key}.text']}"
        elif key.startswith("result."):
            yield f"{{order}}: {phrase}"
            yield f"{{order}}: {phrase} ({book['name.roll']})."
        elif key.startswith(("event.", "export.")) and not key.startswith(
            ("export.ledger.", "export.column.")
        ):
            yield phrase
    yield book["event.turn_opened"].rstrip(".")
    yield from (race.in_(language).replace("{", "{{").replace("}", "}}") + ": {levels}" for race in races)
