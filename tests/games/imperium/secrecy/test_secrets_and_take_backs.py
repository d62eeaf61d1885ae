import pytest

from astrolabio.engine import Dice
from astrolabio.engine.codec import canonical, clone
from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import Buy, PlayIntrigue, Reveal, TakeBack
from astrolabio.games.imperium.refusals import Why
from tests.games.imperium.helpers import ANYWHERE, BLUFF, FILLER, GAME, THRONE, Position


def test_hands_and_intrigues_are_secret_and_their_counts_and_the_discards_are_public():
    position = Position().deal(
        1, "sapper", deck=["governor"], discards=["prospector"], intrigues=["turncoat"]
    )
    for viewer in (0, "spectator"):
        view = position.match.view(viewer)
        assert not any(secret in canonical(view.hands) for secret in (b"sapper", b"governor", b"turncoat"))
        assert (view.hands[1].hand_size, view.hands[1].deck_size, view.hands[1].intrigue_count) == (1, 1, 1)
        assert view.houses[1].discards == ("prospector",)
    for viewer in (1, "master"):
        hand = position.match.view(viewer).hands[1]
        assert (hand.cards, hand.deck, hand.intrigues) == (("sapper",), ("governor",), ("turncoat",))


def test_what_is_drawn_is_told_to_the_drawer_alone():
    position = Position().deal(0, "dream_reader").send("whisper_hall", "dream_reader")
    seen = events.CardsSeen | events.IntriguesSeen
    assert [event.cards for event in position.told(seen, 0)] == [("land_deeds",), (FILLER,)]
    assert not position.told(seen, 1)


def test_only_the_victim_knows_which_intrigue_was_stolen_until_it_is_played():
    position = Position().deal(1, ANYWHERE, intrigues=["double_toll"] * 4).send("whisper_hall")
    assert [len(position.told(events.LootSeen, seat)) for seat in range(3)] == [1, 1, 0]
    assert [position.match.view(seat).hands[0].intrigues for seat in (1, 2)] == [("double_toll",), ()]
    assert all("double_toll" in GAME.redeal(position.state, 1, Dice(n)).hands[0].intrigues for n in range(5))
    assert position.play(PlayIntrigue("double_toll")).match.view(1).hands[0].intrigues == ()


def test_a_take_back_restores_everything_that_the_turn_touched():
    position = Position().deal(0, "blood_oath", FILLER, intrigues=["barracks_fever", BLUFF]).give(nomads=4)
    position.give(1, nomads=4, points=1).board.alliances["nomads"] = 1
    before = position.match.view("master"), position.match.prompt.id
    position.play(PlayIntrigue("barracks_fever")).send("hidden_well", "blood_oath").answer()
    assert (position.house(1).points, position.house(2).garrison) == (0, 2)
    position.play(TakeBack())
    assert (position.match.view("master"), position.match.prompt.id) == before
    position.refuses(TakeBack(), Why.CANNOT_TAKE_BACK)


def test_a_reveal_and_a_purchase_from_the_reserve_can_be_taken_back():
    position = Position().deal(0, FILLER, FILLER)
    before = clone(position.state)
    before.hands[0].shown_cards = [FILLER, FILLER]
    assert position.play(Reveal(), Buy("arrakis_liaison"), TakeBack()).state == before


@pytest.mark.parametrize("space", ["port_zenith", "ochre_town"])
def test_a_turn_that_draws_a_card_or_an_intrigue_stands(space):
    position = Position().send(space)
    assert not position.choices(TakeBack)
    position.refuses(TakeBack(), Why.CANNOT_TAKE_BACK)


def test_a_turn_that_steals_stands():
    position = Position().deal(1, ANYWHERE, intrigues=[BLUFF] * 4)
    position.state.intrigue_deck = []
    position.send("whisper_hall").refuses(TakeBack(), Why.CANNOT_TAKE_BACK)


def test_a_turn_that_turns_up_a_card_in_the_row_stands():
    Position().play(Reveal(), Buy("tracker")).refuses(TakeBack(), Why.CANNOT_TAKE_BACK)


def test_a_turn_that_has_ended_can_be_taken_back_until_the_next_player_moves():
    position = Position().visit("antechamber")
    closed = position.match.prompt.id
    position.refuses(TakeBack(), Why.CANNOT_TAKE_BACK, seat=1)
    position.match.play(0, TakeBack())
    assert (position.acting, position.house().influence[THRONE], position.board.agents) == (0, 0, {})
    assert position.match.prompt.id not in (closed, "turns-1")
    position.visit("rostrum").send("hidden_well")
    assert not position.choices(TakeBack, seat=0)


def test_a_turn_stands_once_the_rival_has_answered_it_or_the_next_hand_has_revealed_itself():
    assert not Position(2).visit("rostrum").choices(TakeBack, seat=0)
    assert not Position().give(1, agents=0).visit("rostrum").choices(TakeBack, seat=0)


def test_an_intrigue_that_was_taken_back_stays_known_until_it_is_played():
    position = Position().deal(0, ANYWHERE, intrigues=["double_toll", "double_toll", BLUFF])
    for _ in range(2):
        position.play(PlayIntrigue("double_toll"), TakeBack())
        assert [position.match.view(who).hands[0].intrigues for who in (1, "spectator")] == [
            ("double_toll",)
        ] * 2
    assert all("double_toll" in GAME.redeal(position.state, 1, Dice(n)).hands[0].intrigues for n in range(5))
    assert position.play(PlayIntrigue("double_toll")).match.view(1).hands[0].intrigues == ()


def test_a_hand_that_was_revealed_and_taken_back_stays_known_while_it_is_held():
    position = Position().deal(0, ANYWHERE, "sapper", FILLER).play(Reveal(), TakeBack())
    assert position.match.view(1).hands[0].cards == (FILLER, ANYWHERE, "sapper")
    assert position.visit("rostrum").match.view(1).hands[0].cards == (FILLER, "sapper")
    for seed in range(5):
        assert sorted(GAME.redeal(position.state, 1, Dice(seed)).hands[0].cards) == [FILLER, "sapper"]
    assert position.reveal_all().match.view(1).hands[0].cards == ()


def test_after_a_theft_only_the_thief_is_sure_of_an_intrigue_that_was_shown():
    position = Position().deal(0, ANYWHERE, intrigues=["double_toll", *[BLUFF] * 7])
    position.play(PlayIntrigue("double_toll"), TakeBack()).visit("rostrum").send("whisper_hall")
    assert position.told(events.LootSeen) == [events.LootSeen(BLUFF)]
    assert [position.match.view(seat).hands[0].intrigues for seat in (1, 2)] == [("double_toll",), ()]
