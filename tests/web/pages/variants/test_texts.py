"""A variant's texts are anybody's, and stay text wherever they are shown."""

import re
from xml.etree import ElementTree

import pytest

from astrolabio.conformance import Trial
from astrolabio.engine.match import Match
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.forum.markup import writers
from astrolabio.tables.variants import shelf
from astrolabio.variants.problems import fitted
from astrolabio.variants.shapes import data_of, everything_in, is_text, sections_of
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.exports import exports_of
from astrolabio.widgets.rules_pages import chapters
from tests.web.helpers import client_of

MARKUP = "\"'><xss>{0}[url=evil]x[/url][y](evil)"
LIVE = re.compile(r"<xss|href=.evil")


def with_markup_in_every_text(name):
    game = load_game(name)
    data = data_of(game.content)
    for section in sections_of(game.content_type).values():
        for number, (kind, text) in enumerate(everything_in(section.field.type, data[section.name])):
            if is_text(kind) and text and any(text.values()):
                text.update(es=f"{MARKUP}{number}", en="")
    return type(game)(fitted(game.content_type, data))


@pytest.mark.parametrize("name", game_ids())
def test_on_its_own_pages_and_in_its_rules(ana, name):
    game = with_markup_in_every_text(name)
    variant = shelf.create(ana, game, shelf.Cover(MARKUP, "es", MARKUP, "listed"))
    routes = ["", "rules/", *(f"rules/{chapter.slug}/" for chapter in chapters(game, "en"))]
    routes += [f"edit/{section}/" for section in sections_of(game.content_type)]
    addresses = ["/variants/", f"/games/{name}/new/?variant={variant.pk}"]
    client = client_of(ana, "en")
    for address in addresses + [f"/variants/{variant.pk}/{route}" for route in routes]:
        assert not LIVE.search(page := client.get(address).text), address
        assert "&lt;xss&gt;" in page, address


@pytest.mark.parametrize("name", game_ids())
def test_on_the_board_and_in_what_is_copied_to_a_forum(name):
    game = with_markup_in_every_text(name)
    trial, exports, shown = Trial(game, game.min_players), exports_of(game), ""
    opening = Match.new(game, trial.players, options=trial.options, position=trial.moments[-8].state)
    for match in (opening, trial.match):
        public, own = (Page.of_match(match, viewer, "en") for viewer in ("spectator", 0))
        shown += screen_of(game).board(own)
        if picture := exports.picture(own):
            assert all(not one.tag.endswith("xss") for one in ElementTree.fromstring(picture).iter())
        for key in list(exports.episodes(own))[-3:]:
            for export in exports.everything(public, own, key):
                posted = re.sub(
                    r"\[code\].*?\[/code\]",
                    "",
                    writers.write(export.document, writers.Format.BBCODE),
                    flags=re.DOTALL,
                )
                assert "[url=evil]" not in posted, export.id
    assert not LIVE.search(shown)
    assert "&lt;xss&gt;" in shown
