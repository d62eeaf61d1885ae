"""What the board sends for a phone: updates, motions and alerts."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

from astrolabio.engine import Onlooker
from astrolabio.games.retribution import events
from astrolabio.games.retribution.moves import Vote
from astrolabio.games.retribution.terms import Cause, Item
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.steady import browser_holding
from astrolabio.widgets.templating import speaking
from tests.games.retribution.helpers import CAPTAIN, CHIEF, GAME, day_two

SCREEN = screen_of(GAME)


@pytest.fixture(scope="module")
def match():
    return day_two().match


def motions(event, page):
    with speaking(page.voice):
        return list(SCREEN.motions(event, page))


def alerts(match, viewer, **board):
    page = Page.of_match(match, viewer, "en")
    view = with_fields(page.view, board=with_fields(page.view.board, **board))
    return list(SCREEN.alerts(replace(page, view=view)))


def test_a_vote_sends_only_the_tab_with_the_ballot_and_sends_it_once():
    match = day_two().match

    def drawn(held):
        page = replace(Page.of_match(match, CAPTAIN), instant=SCREEN.instant)
        with browser_holding({drawing.digest for drawing in held}):
            return SCREEN.board(page), page.ahead.parts["console"]

    whole, before = drawn([])
    match.play(CHIEF, Vote(CAPTAIN))
    update, after = drawn(before)
    (sent,) = [drawing.html for drawing in after if drawing.html]
    assert ['id="ballot"' in html for html in (whole, sent, update)] == [True, True, False]


def test_a_vote_flies_between_two_buttons_of_the_ballot(match):
    page = Page.of_match(match, CAPTAIN)
    flight, _ = motions(events.Voted(CHIEF, CAPTAIN), page)
    assert flight.path == (f"#vote-{CHIEF}", f"#vote-{CAPTAIN}")
    assert all(f'id="{place[1:]}"' in SCREEN.board(page) for place in flight.path)


def test_the_dead_fall_with_their_name_as_text(match):
    page = Page.of_match(match, CAPTAIN)
    page.voice.namers["seat"] = lambda seat: "<b>Ana"
    (fall,) = motions(events.Died(CHIEF, Cause.MURDER, 1, night=True), page)
    assert fall.kind == "fall"
    assert "&lt;b&gt;Ana" in fall.ghost


def test_an_item_flies_only_into_its_owners_hands(match):
    gained = events.ItemGained(CHIEF, Item.MEDKIT, events.Source.SICKBAY)
    seen = [len(motions(gained, Page.of_match(match, one))) for one in (CHIEF, Onlooker.MASTER)]
    assert seen == [1, 0]


def test_a_hull_about_to_break_and_an_arrival_are_announced(match):
    assert alerts(match, CAPTAIN, hull=7, parsecs=0) == []
    assert alerts(match, CAPTAIN, hull=6, parsecs=0) == ["The hull has 6 points left"]
    assert alerts(match, CAPTAIN, hull=20, engines=2, parsecs=89) == []
    assert alerts(match, CAPTAIN, hull=20, engines=2, parsecs=90)[0].startswith("10 pc to go")


def test_a_player_one_missed_vote_from_leaving_is_warned(match):
    assert alerts(match, CAPTAIN, warned=(CAPTAIN,)) == ["Miss today's vote too, and you are out"]
    assert alerts(match, CHIEF, warned=(CAPTAIN,)) == []


def test_every_tab_but_the_diary_is_drawn_ahead(match):
    page = Page.of_match(match, CAPTAIN)
    SCREEN.board(page)
    tabs = {case["tab"] for case, _, _ in page.ahead.parts["console"]}
    assert tabs == {"", "today", "role", "items", "crew", "notebook"}
