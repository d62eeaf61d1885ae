import re
from dataclasses import replace

import pytest

from astrolabio import Match
from astrolabio.engine import LANGUAGES
from astrolabio.games.retribution.moves import Go, Kill, Target
from astrolabio.games.retribution.terms import Room
from astrolabio.lab.simulation import play_out
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.guide import next_lesson
from tests.games.retribution.helpers import DESTROYER, GAME, LUCKY, SEER, TRAITOR, Voyage, night_one

SCREEN = screen_of(GAME)
INTRODUCTIONS = ("crew", "ship", "card")


def page_of(match, seat, tab="orders", read=(), language="en"):
    page = Page.of_match(match, seat, language, f"tab={tab}")
    return replace(page, notes={f"guide:{one}": "read" for one in read}, bots=frozenset({19}))


def showing(v, seat, **settings):
    page = page_of(v.match, seat, **settings)
    return next_lesson(SCREEN.lessons(page), page.notes)


@pytest.mark.parametrize(("seat", "first"), [(SEER, "crew"), (DESTROYER, "alien"), (TRAITOR, "traitor")])
def test_the_first_lesson_is_about_ones_own_side(seat, first):
    assert showing(Voyage(), seat).id == first


def test_a_task_goes_once_it_is_done_and_leads_to_its_tab():
    v = Voyage()
    assert showing(v, SEER, read=INTRODUCTIONS).id == "room"
    v.play(SEER, Go(Room.HANGAR))
    assert showing(v, SEER, read=INTRODUCTIONS, tab="role").id == "open_orders"
    assert showing(v, SEER, read=INTRODUCTIONS).id == "power"
    assert showing(v.play(SEER, Target(LUCKY)), SEER, read=INTRODUCTIONS).id == "sleep"


def test_it_never_asks_for_a_power_that_costs_vote():
    v = Voyage().play(SEER, Target(LUCKY)).next_night().play(SEER, Go(Room.HANGAR))
    assert showing(v, SEER, read=INTRODUCTIONS).id == "sleep"


def test_turned_on_at_a_later_night_it_waits_for_a_day_before_it_ends():
    v = night_one()
    assert showing(v, LUCKY, read=(*INTRODUCTIONS, "items")).id == "room"
    assert showing(v, LUCKY, read=(*INTRODUCTIONS, "items", "thread")).last


def test_death_ends_it():
    lesson = showing(night_one().play(DESTROYER, Kill(LUCKY)).dawn(), LUCKY)
    assert (lesson.id, lesson.last) == ("dead", True)


def test_every_lesson_is_reached_is_short_and_points_at_something_on_the_board():
    reached = set()
    for seed in range(2):
        match = Match.new(GAME, 12, seed)
        while not match.outcome and match.state.board.day < 3:
            for seat in range(12):
                for tab in ("orders", "today", "role", "items"):
                    page = page_of(match, seat, tab, ["thread"], LANGUAGES[seat % 2])
                    for lesson in (one for one in SCREEN.lessons(page) if one.id not in reached):
                        reached.add(lesson.id)
                        assert len(lesson.text(page.voice)) <= 200
                        spot = re.match(r"[#.]([\w-]+)", lesson.spot)[1]
                        assert lesson.id == "thread" or f'"{spot}"' in SCREEN.board(page)
            play_out(match, ["heuristic"] * 12, limit=25)
    phrases = GAME.voice("en").phrases
    assert reached == {key.split(".")[1] for key in phrases if key.startswith("guide.")}
