import re

import pytest
from markupsafe import escape

from astrolabio.engine.codec import plain, typed
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.widgets.rules_pages import Chapter, chapters, render_chapter

MARKDOWN = "[Pulsa](https://example.org) *a* `b` <i>c</i> &amp; | (#d)\n\n# e\n\n> f\n\n    g"
HARMLESS = re.sub(r"\S", "x", MARKDOWN)


def with_every_text(game, text):
    def changed(data):
        if isinstance(data, dict):
            is_text = data and data.keys() <= {"es", "en"}
            return {"es": text, "en": text} if is_text else {key: changed(v) for key, v in data.items()}
        return list(map(changed, data)) if isinstance(data, list) else data

    return type(game)(typed(changed(plain(game.content)), game.content_type))


def tags(html):
    return re.findall(r"</?\w+", html)


@pytest.mark.parametrize("name", game_ids())
def test_content_reaches_the_rules_pages_as_text(name):
    games = [with_every_text(load_game(name), text) for text in (MARKDOWN, HARMLESS)]
    marked, harmless = ("".join(render_chapter(g, page, "es") for page in chapters(g, "es")) for g in games)
    assert escape(MARKDOWN) in marked
    assert tags(marked) == tags(harmless)


def test_the_pages_own_markdown_still_works_around_what_it_prints(vaults, tmp_path):
    file = tmp_path / "01-page.md"
    file.write_text(
        '{% macro bold(text) %}**{{ text }}**{% endmacro %}\n## {{ "a_b" }} (#{{ "c_d" }})\n\n'
        '{% for _ in "x" %}{{ loop.index }}{% endfor %}. {{ bold("*e*") }} `{{ "<f>" }}` '
        '{{ markdown("_g_") }} {{ "_i_"|e }}\n\n{{ "<div>*h*</div>"|safe }}'
    )
    assert render_chapter(vaults, Chapter("page", "", file), "es").replace("\n", "") == (
        '<h2 id="c_d">a_b</h2><ol><li><strong>*e*</strong> <code>&lt;f&gt;</code> <em>g</em> _i_</li></ol>'
        "<div>*h*</div>"
    )
