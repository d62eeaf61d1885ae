"""A game's rules pages: `rules/<language>/<NN>-<slug>.md` in its screen's folder, Jinja and then Markdown."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from astrolabio.engine.game import AnyGame
from astrolabio.widgets.page import WIDGET_WORDS
from astrolabio.widgets.screen import screen_of
from astrolabio.widgets.templating import speaking

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_ANCHORED_HEADING = re.compile(r"<(h[1-4])>(.*?) *\(#([\w-]+)\)</\1>")


@dataclass(frozen=True)
class Chapter:
    slug: str
    title: str
    file: Path


def chapters(game: AnyGame, language: str) -> list[Chapter]:
    files = sorted((screen_of(game).folder() / "rules" / language).glob("*.md"))
    return [
        Chapter(file.stem.partition("-")[2], _title(_source(game, file, language)), file) for file in files
    ]


def render_chapter(game: AnyGame, chapter: Chapter, language: str) -> Markup:
    screen = screen_of(game)
    voice = game.voice(language, shared=[WIDGET_WORDS])
    values = _Values()
    template = screen.env.overlay(finalize=values.set_aside).from_string(
        _source(game, chapter.file, language)
    )
    with speaking(voice):
        context = {"content": game.content, "voice": voice, "markdown": _Markdown}
        source = template.render({**context, **screen.rules_context(game, voice)})
    html = _ANCHORED_HEADING.sub(r'<\1 id="\3">\2</\1>', _MARKDOWN.render(source))
    html = values.put_back(html)
    label = Markup('<aside class="house-rule"><strong class="eyebrow">{}</strong>')
    html = html.replace("<blockquote>", str(label.format(voice.say("widget.house_rule"))))
    html = html.replace("</blockquote>", "</aside>")
    # A wide table scrolls inside its frame, which a keyboard must be able to reach.
    html = html.replace("<table", '<div class="scroll-x" tabindex="0"><table')
    return Markup(html.replace("</table>", "</table></div>"))


def _source(game: AnyGame, file: Path, language: str) -> str:
    return screen_of(game).rules_source(file.read_text(encoding="utf-8"), game, language)


def _title(source: str) -> str:
    return next(line.removeprefix("# ") for line in source.splitlines() if line.startswith("# "))


class _Markdown(Markup):
    """What a page prints with `{{ markdown(text) }}`, to have it read as Markdown after all."""


class _Values:
    """Keeps what a page prints with `{{ }}` away from Markdown, which would make links out of a card's name.

    Each value is swapped for a meaningless word, and is put back once the page has become HTML.
    """

    def __init__(self) -> None:
        self._html: list[str] = []
        # Random, so that no text in a pack can pass for one of these words.
        self._mark = f"v{secrets.token_hex(8)}"

    def set_aside(self, value: object) -> object:
        # A number may start an item of a list.
        if isinstance(value, int | _Markdown) or not str(value).strip():
            return value
        html = str(escape(value))
        if self._mark in html and "<" not in html:
            # It comes from one of the page's own macros, whose values are already set aside.
            return value
        self._html.append(self.put_back(html))
        return f"{self._mark}{'h' if '<' in html else 't'}{len(self._html) - 1}x"

    def put_back(self, html: str) -> str:
        # HTML that stands alone, such as a diagram, is not a paragraph.
        html = re.sub(rf"<p>((?:{self._mark}h\d+x\s*)+)</p>", r"\1", html)
        return re.sub(rf"{self._mark}[ht](\d+)x", lambda word: self._html[int(word[1])], html)
