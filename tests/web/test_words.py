import re
from pathlib import Path

import pytest

import astrolabio
from astrolabio.conformance.wording import facts_stated
from astrolabio.engine import LANGUAGES
from astrolabio.engine.codec import members, tag_of
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.engine.words import phrasebook
from astrolabio.forum.refusals import Why as ForumWhy
from astrolabio.tables.desk.refusals import Why as DeskWhy
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.happenings import Happening
from astrolabio.web.pages.rendering import SITE_WORDS
from astrolabio.widgets.rules_pages import chapters
from tests.web.helpers import client_of

PHRASES = phrasebook(*SITE_WORDS)
SOURCE = Path(astrolabio.__file__).parent


def test_every_phrase_that_the_site_names_exists():
    files = [
        file
        for part in ("web", "tables", "widgets")
        for file in (SOURCE / part).rglob("*.*")
        if file.suffix in (".py", ".html")
    ]
    named = {
        key
        for file in files
        for key in re.findall(r"""["']((?:site|widget)\.[\w.]*\w)["'](?! ~)""", file.read_text())
    }
    named |= {f"refusal.{code}" for code in (*Why, *EngineWhy, *ForumWhy, *DeskWhy)} | {
        f"happening.{tag_of(kind)}" for kind in members(Happening)
    }
    assert len(named) > 300
    assert named - PHRASES.keys() == set()


def test_both_languages_state_the_same_facts():
    assert [key for key, text in PHRASES.items() if facts_stated(text.es) != facts_stated(text.en)] == []


@pytest.mark.parametrize("name", game_ids())
def test_no_game_takes_over_one_of_the_sites_phrases(name):
    own = phrasebook(load_game(name).folder() / "words").keys() - phrasebook().keys()
    # A refusal is worded by whoever raised it, so two may share a code. A game may retitle an export.
    assert [key for key in own & PHRASES.keys() if not key.startswith(("refusal.", "export."))] == []


@pytest.mark.parametrize("name", game_ids())
def test_every_rules_page_and_new_table_form_opens_in_both_languages(site_db, name):
    game = load_game(name)
    slugs = [[chapter.slug for chapter in chapters(game, language)] for language in LANGUAGES]
    assert slugs[0] == slugs[1] != []
    addresses = [f"rules/{slug}/" for slug in slugs[0]] + [
        f"new/?preset={preset.id}" for preset in game.presets
    ]
    for language in LANGUAGES:
        for address in addresses:
            assert client_of(None, language).get(f"/games/{name}/{address}").status_code == 200
