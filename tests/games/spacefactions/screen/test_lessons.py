"""The guide, for players who do not do as it says. A browser test follows it to the letter."""

from dataclasses import replace
from random import Random

import pytest

from astrolabio import Match
from astrolabio.games.spacefactions.content.grid import cell_at
from astrolabio.games.spacefactions.moves import EndTurn, TrustFortune
from astrolabio.widgets import Page, screen_of
from tests.games.spacefactions.helpers import GAME, battle, fly, jump, play


def given(match, picks="", seat=0):
    return {lesson.id: lesson for lesson in screen_of(GAME).lessons(Page.of_match(match, seat, "es", picks))}


def tasks(match, picks=""):
    return [name for name, lesson in given(match, picks).items() if lesson.task]


def test_a_roll_changes_the_points_that_the_guide_speaks_of():
    match = play(battle("J6", "C8", fortune=(6, 5)), TrustFortune())
    assert given(match)["pick"].facts == {"left": 11}


def test_a_launch_that_nobody_asked_for_is_guided_too():
    assert tasks(battle("J6", "C8"), "ship=2") == ["launch"]


def test_the_first_attack_is_guided_and_the_next_is_not():
    match = play(battle("J6", "J11 L11"), fly(1, "J7"), EndTurn(), fly(2, "K12"), EndTurn())
    assert tasks(match) == ["aim"]
    assert tasks(match, f"target={cell_at('J11')}") == ["strike"]
    play(match, jump(1, "J11", "J12"))
    assert tasks(match) == []
    assert list(given(match))[-1] == "end"


@pytest.mark.parametrize("language", ["es", "en"])
def test_at_any_moment_the_lessons_are_short_and_end_in_a_task_or_a_farewell(language):
    match, luck, met = Match.new(GAME, 3, 1, {"last_round": 12}), Random(1), set()
    while match.outcome is None:
        page = Page.of_match(match, 0, language)
        for picked in (page, replace(page, picks=page.picks.changed(ship=luck.randint(1, 6)))):
            lessons = list(screen_of(GAME).lessons(picked))
            assert lessons[-1].task or lessons[-1].last
            assert all(lesson.title(page.voice) and len(lesson.text(page.voice)) <= 200 for lesson in lessons)
            met.update(lesson.id for lesson in lessons)
        seat = match.waiting_for[0]
        match.play(seat, luck.choice(match.choices(seat)))
    assert met >= {"deploy", "confirm", "wait", "launch", "launch_again", "card", "pick", "fortune", "end"}
