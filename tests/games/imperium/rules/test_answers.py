import pytest

from astrolabio.games.imperium.moves import EndTurn, PlayIntrigue, Resolve, SendAgent
from astrolabio.games.imperium.refusals import Why
from tests.games.imperium.helpers import ANYWHERE, BLUFF, Position


def with_two_choices():
    """The first option of one is 3 solari, and that of the other 2 troops."""
    position = Position().deal(0, ANYWHERE, intrigues=["hidden_cache", "loaned_legion", BLUFF]).give(spice=1)
    return position.play(PlayIntrigue("hidden_cache"), PlayIntrigue("loaned_legion"))


def test_an_answer_that_is_sent_twice_never_answers_the_next_effect():
    position = with_two_choices()
    first = position.choices(Resolve)[0]
    position.play(first).refuses(first, Why.NOT_AN_ANSWER)
    assert (position.house().solari, position.house().garrison) == (3, 3)


def test_an_answer_finds_its_effect_after_the_list_has_shifted():
    position = with_two_choices()
    solari, troops = (move for move in position.choices(Resolve) if move.option == 0)
    assert (position.play(solari, troops).house().solari, position.house().garrison) == (3, 5)


@pytest.mark.parametrize("which", [{"step": 1}, {"effect": "loaned_legion.effects.0", "ask": "option"}])
def test_a_program_may_give_the_effects_place_or_its_name(which):
    position = with_two_choices().play({"type": "resolve", "option": 0, **which})
    assert (position.house().solari, position.house().garrison) == (0, 5)


@pytest.mark.parametrize("number", [-1, 10**18])
def test_a_number_out_of_all_range_is_refused(number):
    position = with_two_choices()
    position.refuses(Resolve(number, option=0), Why.NOT_AN_ANSWER)
    position.refuses(Resolve(0, option=number), Why.NOT_AN_ANSWER)
    position.refuses(Resolve(option=0), Why.NOT_AN_ANSWER)
    Position().refuses(SendAgent(ANYWHERE, "exchange", number), Why.NO_SUCH_SPACE)
    Position().send("hidden_well").refuses(EndTurn(number), Why.TOO_MANY_TROOPS)
