"""What holds for the exports of every installed game."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import astrolabio.web
from astrolabio import Match
from astrolabio.engine import LANGUAGES, Onlooker
from astrolabio.engine.registry import installed_games
from astrolabio.forum.markup.writers import Format, write
from astrolabio.widgets import Page
from astrolabio.widgets.exports import exports_of
from astrolabio.widgets.pictures import seat_colour

EVERYWHERE = {"b", "i", "u", "color", "url", "quote", "code", "list", "*"}
NAME = "[url=x]<b>&"


def page_for(match, viewer, language):
    page = Page.of_match(match, viewer, language)
    page.names[0] = NAME
    page.voice.namers["seat"] = page.names.__getitem__
    return page


def moments(match):
    """The opening, two moments of play, and the end."""
    for step in range(100_000):
        if step in (0, 25, 120) or match.outcome:
            yield match
        if match.outcome:
            return
        seat = match.waiting_for[0]
        match.play(seat, match.hint(seat))


@pytest.mark.parametrize("game", installed_games(), ids=lambda game: game.id)
def test_every_export_can_be_posted_at_any_moment_by_anybody(game):
    exports, seen = exports_of(game), set()
    for number, match in enumerate(moments(Match.new(game, seed=1))):
        language = LANGUAGES[number % 2]
        public = page_for(match, Onlooker.SPECTATOR, language)
        for viewer in (0, Onlooker.SPECTATOR, Onlooker.MASTER):
            own = page_for(match, viewer, language)
            keys = list(exports.episodes(own))
            for key in {*keys[:2], exports.usual_episode(keys, own)}:
                for export in exports.everything(public, own, key):
                    seen.add(export.id)
                    assert own.voice.say(f"export.{export.id}")
                    assert not (export.private and viewer is Onlooker.SPECTATOR)
                    tags = re.findall(r"\[/?([^\]]*)\]", write(export.document, Format.BBCODE))
                    assert set(tags) <= EVERYWHERE
                    if export.has_picture:
                        assert_self_contained(exports.picture_for(export.id, public, own))
    assert {"news", "standings", "board", "report"} <= seen


def assert_self_contained(svg):
    for element in ElementTree.fromstring(svg).iter():
        assert element.tag.partition("}")[2] in ("svg", "title", "rect", "circle", "path", "text")
        assert not {"class", "href", "style"} & element.attrib.keys()


def test_a_game_with_no_exports_of_its_own_gets_its_news_and_reports(vaults):
    match = Match.new(vaults, seed=1)
    match.expire()
    exports, own = exports_of(vaults), Page.of_match(match, 0)
    key = exports.usual_episode(list(exports.episodes(own)), own)
    news, report = exports.everything(Page.of_match(match, Onlooker.SPECTATOR), own, key)
    assert (news.id, news.private, report.id, report.private) == ("news", False, "report", True)
    assert report.document.blocks[0].items == [
        own.narrate(told.event) for told in own.events if told.phase == key
    ]


def test_pictures_give_each_seat_the_colour_that_the_site_does():
    sheet = (Path(astrolabio.web.__file__).parent / "static/site/css/widgets.css").read_text(encoding="utf-8")
    colours = re.findall(r"\.seat-(\d+) \{ --seat: (#\w+); \}", sheet)
    assert len(colours) == 20
    assert [(str(seat), seat_colour(seat)) for seat in range(20)] == colours
