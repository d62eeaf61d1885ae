"""A game's rules pages: `rules/<language>/<NN>-<slug>.md` in its screen's folder, Jinja and then Markdown."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from astrolabio.engine.game import AnyGame
from astrolabio.widgets.screen import screen_of
from astrolabio.widgets.templating import WIDGET_WORDS, speaking

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_ANCHORED_HEADING = re.compile(r"<(h[1-4])>(.*?) *\(#([\w-]+)\)</\1>")


@dataclass(frozen=True)
class Chapter:
    slug: str
    title: str
    file: Path


def chapters(game: AnyGame, language: str) -> list[Chapter]:
    files = sorted((screen_of(game).folder() / "rules" / language).glob("*.md"))
    return [Chapter(file.stem.partition("-")[2], _title(file), file) for file in files]


def render_chapter(game: AnyGame, chapter: Chapter, language: str) -> Markup:
    screen = screen_of(game)
    voice = game.voice(language, shared=[WIDGET_WORDS])
    template = screen.env.overlay(finalize=_on_one_line).from_string(chapter.file.read_text(encoding="utf-8"))
    with speaking(voice):
        source = template.render(content=game.content, voice=voice, **screen.rules_context(game, voice))
    html = _ANCHORED_HEADING.sub(r'<\1 id="\3">\2</\1>', _MARKDOWN.render(source))
    label = Markup('<aside class="house-rule"><strong class="eyebrow">{}</strong>')
    html = html.replace("<blockquote>", str(label.format(voice.say("widget.house_rule"))))
    html = html.replace("</blockquote>", "</aside>")
    # A wide table scrolls inside its frame, which a keyboard must be able to reach.
    html = html.replace("<table", '<div class="scroll-x" tabindex="0"><table')
    return Markup(html.replace("</table>", "</table></div>"))


def _title(file: Path) -> str:
    lines = file.read_text(encoding="utf-8").splitlines()
    return next(line.removeprefix("# ") for line in lines if line.startswith("# "))


def _on_one_line(value: object) -> object:
    """Markdown would end a block of HTML at a blank line, and take an indented one for code."""
    return Markup(" ".join(value.split())) if isinstance(value, Markup) else value
