import random

import pytest

from astrolabio import Match
from astrolabio.games.imperium.moves import Reveal
from astrolabio.widgets import Page
from astrolabio.widgets.guide import next_lesson
from astrolabio.widgets.screen import screen_of
from tests.games.imperium.helpers import ANYWHERE, BLUFF, FILLER, GAME, Position

SCREEN = screen_of(GAME)


def tasks(position, picks=""):
    return [each.id for each in SCREEN.lessons(Page.of_match(position.match, 0, "en", picks)) if each.task]


@pytest.mark.parametrize(
    ("picks", "task"),
    [
        ("", "pick_card"),
        ("card=sand_trail", "pick_space"),
        ("card=sand_trail&space=amber_flats", "confirm"),
        (f"card={FILLER}", "dead_end"),
        ("space=rostrum", "dead_end"),
    ],
)
def test_the_task_follows_what_the_player_has_picked(picks, task):
    assert tasks(Position().deal(0, "sand_trail", FILLER), picks) == [task]


def test_the_tasks_go_from_troops_to_the_reveal_and_to_buying():
    assert tasks(Position().send("hidden_well")) == ["troops"]
    position = Position().deal(0, ANYWHERE, FILLER, intrigues=[BLUFF]).give(agents=0)
    assert tasks(position) == ["reveal"]
    assert tasks(position.play(Reveal())) == ["buy"]


@pytest.mark.parametrize(("language", "players", "from_round"), [("es", 4, 0), ("en", 2, 0), ("es", 3, 5)])
def test_whatever_is_played_the_guide_is_short_and_ends_within_three_rounds(language, players, from_round):
    match, luck, read = Match.new("imperium", players, players), random.Random(1), {}
    while "guide:farewell" not in read:
        round_ = len(match.state.board.conflicts)
        assert round_ <= from_round + 3
        page = Page.of_match(match, 0, language)
        while round_ >= from_round and (shown := next_lesson(SCREEN.lessons(page), read)):
            assert shown.title(page.voice)
            assert len(shown.text(page.voice)) <= 200
            assert shown.last == (shown.id == "farewell")
            read[shown.note] = "read"
        seat = match.waiting_for[0]
        match.play(seat, luck.choice([move for move in match.choices(seat) if not move.aside]))
    assert {"guide:goal", "guide:cards", "guide:influence", "guide:conflict"} <= read.keys()
