from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import EndTurn, PlayIntrigue
from tests.games.imperium.helpers import ANYWHERE, Position


def with_no_intrigue_deck(*held, discards=(), sisterhood=2):
    position = Position().deal(0, ANYWHERE, intrigues=held).give(sisterhood=sisterhood)
    position.state.intrigue_deck, position.board.intrigue_discards = [], discards
    return position


def test_an_intrigue_never_draws_itself():
    position = with_no_intrigue_deck("night_vigil").play(PlayIntrigue("night_vigil"))
    assert (position.hand().intrigues, position.board.intrigue_discards) == ([], ("night_vigil",))
    assert position.match.chronicle(0, "es")[-1] == "No queda ninguna intriga que robar."


def test_the_new_deck_is_made_of_the_intrigues_that_have_resolved():
    position = with_no_intrigue_deck("barracks_fever", "night_vigil", discards=("turncoat",))
    position.play(PlayIntrigue("barracks_fever"), PlayIntrigue("night_vigil"))
    assert sorted(position.hand().intrigues + position.state.intrigue_deck) == ["barracks_fever", "turncoat"]
    assert position.told(events.IntriguesReshuffled) == [events.IntriguesReshuffled(2, ("night_vigil",))]


def test_an_intrigue_whose_condition_still_waits_is_not_drawn_by_a_space_until_its_turn_is_over():
    position = with_no_intrigue_deck("night_vigil", sisterhood=0).play(PlayIntrigue("night_vigil"))
    assert position.send("ochre_town").hand().intrigues == []
    assert position.play(EndTurn()).send("whisper_hall").hand(1).intrigues == ["night_vigil"]
