"""The guided first game, with no browser."""

from dataclasses import replace

import pytest

from astrolabio import Match
from astrolabio.games.imperios.moves import Commerce, Explore
from astrolabio.widgets import Page, screen_of
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONFIN,
    GAME,
    NIDO,
    TRIKK,
    YERMO,
    galaxy,
    match_from,
    resurvey,
)

SCREEN = screen_of(GAME)


def tasks(state, picks=""):
    lessons = SCREEN.lessons(Page.of_match(match_from(state), TRIKK, picks=picks))
    return [(lesson.id, lesson.spot) for lesson in lessons if lesson.task]


def test_the_first_turn_asks_for_an_exploration_and_then_a_research_whatever_is_open():
    state = galaxy(known=False)
    state.turn = 1
    assert tasks(state)[0] == ("pick_unknown", "#planet-3")
    assert tasks(state, f"at={NIDO}&type=breed")[0][0] == "pick_unknown"
    assert tasks(state, f"at={YERMO}")[0][0] == "explore"
    assert tasks(state, f"at={NIDO}&type=explore&target={YERMO}")[0][0] == "give_order"
    state.empires[TRIKK].orders = [Explore(NIDO, YERMO)]
    assert tasks(state)[0] == ("pick_home", f"#planet-{NIDO}")
    assert tasks(state, f"at={NIDO}")[0][0] == "research"
    state.empires[TRIKK].orders = [Commerce(NIDO)] * 3
    assert [task for task, _ in tasks(state)] == ["end_turn"]


def test_the_second_turn_suggests_no_colony_that_a_monster_would_eat():
    state = galaxy()
    state.turn = 2
    del state.empires[TRIKK].reports[CONFIN]
    assert tasks(state)[0] == ("pick_colony", f"#planet-{YERMO}")
    assert tasks(state, f"at={ARRECIFE}")[0][0] == "pick_colony"
    assert tasks(state, f"at={YERMO}")[0][0] == "colonize"
    state.planets[YERMO].traits = ("monster",)
    resurvey(state)
    del state.empires[TRIKK].reports[CONFIN]
    assert tasks(state)[0] == ("keep_looking", f"#planet-{CONFIN}")


def test_turned_on_in_mid_game_it_asks_for_nothing_and_ends(state):
    page = Page.of_match(match_from(state), TRIKK)
    lessons = list(SCREEN.lessons(page))
    assert [lesson.last for lesson in lessons if not lesson.task] == [False] * (len(lessons) - 1) + [True]
    assert not list(SCREEN.lessons(replace(page, choices=())))


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_lesson_that_a_game_meets_is_worded_and_short(language):
    match, met = Match.new(GAME, seed=2, preset="primer_contacto"), set()
    while match.state.turn < 4:
        home = match.state.planets_of(0)[0]
        for picks in ("", f"at={home}", f"at={home}&type=research"):
            page = Page.of_match(match, 0, language, picks)
            for lesson in SCREEN.lessons(page):
                assert lesson.title(page.voice)
                assert len(lesson.text(page.voice)) <= 200
                met.add(lesson.id)
        match.play(match.waiting_for[-1], match.hint(match.waiting_for[-1]))
    assert {"race", "goal", "dice", "report", "list", "onwards"} <= met
