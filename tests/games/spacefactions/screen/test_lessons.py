"""The guide, for players who do not do as it says. A browser test follows it to the letter."""

from dataclasses import replace
from random import Random

import pytest

from astrolabio import Match
from astrolabio.games.spacefactions.content.grid import cell_at
from astrolabio.games.spacefactions.moves import EndTurn, TrustFortune
from astrolabio.widgets import Page, screen_of
from tests.games.spacefactions.helpers import GAME, battle, fly, jump, launch, play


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


def test_the_guide_does_not_offer_to_end_before_the_player_has_attacked():
    match = play(battle("J5 C8", "P14 C12"), fly(1, "K5"), EndTurn(), jump(2, "C8", "C7"))
    assert list(given(match))[-1] == "wait"
    play(match, EndTurn(), launch(3, "J3"))
    assert "end" not in given(match)
    far = play(battle("J5", "P14"), fly(1, "K5"), EndTurn(), fly(1, "P13"), EndTurn())
    assert list(given(far))[-1] == "approach"


def test_by_the_book_the_guide_first_asks_for_a_launch():
    assert tasks(battle("", "", spare=False, options={"forced_launch": False})) == ["undock"]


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
    assert met >= {
        "deploy",
        "confirm",
        "wait",
        "launch",
        "launch_again",
        "card",
        "pick",
        "fortune",
        "approach",
    }
