import pytest

from astrolabio import Match
from astrolabio.engine import Sight
from astrolabio.games.imperium.moves import Buy, EndTurn, Reveal, SendAgent
from tests.games.imperium.helpers import ANYWHERE, FILLER, GAME, Position


def reason(match, move):
    sight = Sight(GAME, match.state, match.waiting_for[0], 0, 0)
    cause = GAME.reason_for(sight, move)
    return GAME.voice("en", sight.view).say(f"hint.{cause.code}", **cause.facts)


@pytest.mark.parametrize(
    ("level", "said"), [(1, "You reach 2 influence with the Throne"), (3, "win the alliance")]
)
def test_a_hint_names_the_point_that_a_faction_would_give(level, said):
    assert said in reason(Position().give(0, throne=level).match, SendAgent(ANYWHERE, "antechamber"))


def test_a_hint_names_a_large_pile():
    position = Position()
    position.board.piles["amber_flats"] = 6
    assert "6 spice piled up" in reason(position.match, SendAgent(ANYWHERE, "amber_flats"))


def test_a_hint_tells_a_reveal_by_choice_from_a_forced_one():
    assert "more revealed" in reason(Position().match, Reveal())
    assert "cannot send" in reason(Position().deal(0, FILLER).match, Reveal())


def test_a_hint_says_what_a_purchase_is_for_and_why_none_is_made():
    match = Position().deal(0, *[FILLER] * 5).play(Reveal()).match
    assert reason(match, Buy("spice_must_flow")) == "Buying it gives 1 point."
    assert "Nothing that you can afford" in reason(match, EndTurn())


def test_every_hint_of_a_game_has_a_reason():
    match = Match.new("imperium", 4, 3)
    while match.outcome is None:
        move = match.hint(seat := match.waiting_for[0])
        assert reason(match, move).endswith(".")
        match.play(seat, move)
