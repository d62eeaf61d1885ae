from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Reveal
from astrolabio.games.imperium.refusals import Why
from tests.games.imperium.helpers import ANYWHERE, FILLER, ROW, Position


def test_a_reveal_adds_up_the_cards_left_in_hand_and_not_those_sent_with_agents():
    position = Position().deal(0, FILLER, "house_guard", "duellist", in_play=["confessor"]).play(Reveal())
    assert (position.house().persuasion, position.house().swords) == (3, 4)


def test_cards_are_bought_only_in_a_reveal_turn():
    Position().give(persuasion=5).refuses(Buy("tracker"), Why.NOT_REVEALING)


def test_a_bought_card_goes_to_the_discards_and_the_row_refills_at_once():
    position = Position().deal(0, *[FILLER] * 5).play(Reveal(), Buy("confessor"))
    assert (position.house().discards, position.house().persuasion) == (("confessor",), 7)
    assert position.board.row == ("tracker", "obelisk", *ROW[2:])
    assert Buy("obelisk") in position.choices(Buy)


def test_the_row_shrinks_once_the_imperium_deck_is_spent():
    position = Position()
    position.state.imperium_deck = []
    assert position.play(Reveal(), Buy("tracker")).board.row == ROW[1:]


def test_only_what_is_on_sale_and_affordable_is_bought():
    position = Position().play(Reveal())
    assert {move.card for move in position.choices(Buy)} == {"tracker", "confessor", "arrakis_liaison"}
    position.refuses(Buy("duellist"), Why.TOO_DEAR)
    position.board.reserve["arrakis_liaison"] = 0
    for card in ("foldspace", "stowaway", "arrakis_liaison", FILLER, "nonsense"):
        position.refuses(Buy(card), Why.NOT_FOR_SALE)


def test_the_spice_must_flow_costs_nine_and_gives_a_point_when_bought():
    position = Position().deal(0, *[FILLER] * 5).play(Reveal(), Buy("spice_must_flow"))
    assert (position.house().points, position.house().persuasion) == (1, 1)
    assert position.board.reserve["spice_must_flow"] == 9


def test_unspent_persuasion_is_lost_and_all_cards_in_play_are_discarded():
    position = Position().deal(0, FILLER, in_play=[ANYWHERE]).play(Reveal(), EndTurn())
    house = position.house()
    assert (house.persuasion, house.in_play, sorted(house.discards)) == (0, (), [FILLER, ANYWHERE])


def test_cards_drawn_during_a_reveal_are_revealed_too():
    position = Position().deal(0, "dream_reader", deck=["duellist", "dream_reader"]).play(Reveal())
    assert (position.house().persuasion, position.house().swords, position.hand().cards) == (3, 3, [])


def test_a_card_can_be_bought_before_a_draw_that_reshuffles():
    position = Position().deal(0, "dream_reader", deck=[]).play(Reveal(), Buy("tracker")).answer()
    assert position.house().swords == 1


def test_the_discards_are_reshuffled_only_when_a_card_is_needed():
    position = (
        Position().deal(0, ANYWHERE, deck=[FILLER] * 5).deal(1, ANYWHERE, deck=[FILLER] * 4).reveal_all()
    )
    assert (position.hand(0).deck, position.house(0).discards) == ([], (ANYWHERE,))
    assert (sorted(position.hand(1).cards), position.house(1).discards) == ([*[FILLER] * 4, ANYWHERE], ())
    assert position.told(events.Reshuffled) == [events.Reshuffled(1)]


def test_a_deck_too_thin_for_five_cards_gives_what_it_has():
    assert Position().deal(0, ANYWHERE, deck=[]).reveal_all().hand().cards == [ANYWHERE]


def test_a_trashed_reserve_card_returns_to_its_pile_and_any_other_leaves_the_game():
    position = Position().deal(0, "foldspace").deal(1, "old_favour")
    position.board.reserve["foldspace"] = 5
    position.send("charter_house", "foldspace").send("antechamber", "old_favour")
    assert (position.board.reserve["foldspace"], position.house().trashed) == (6, ())
    assert position.hand().cards == [FILLER]
    assert position.house(1).trashed == ("old_favour",)
    assert "old_favour" not in position.house(1).cards


def test_the_ring_acts_only_when_the_signet_ring_sends_an_agent():
    def patron():
        return Position().give(leader="casimir").deal(0, "signet_ring", ANYWHERE)

    assert patron().send("charter_house", "signet_ring").house().persuasion == 2
    assert patron().send("charter_house").house().persuasion == 0
    assert patron().play(Reveal()).house().persuasion == 1 + 1


def test_a_plot_is_played_in_ones_own_agent_or_reveal_turn_and_then_lies_face_up():
    position = Position().deal(0, ANYWHERE, intrigues=["double_toll"] * 3)
    position.deal(1, ANYWHERE, intrigues=["double_toll"]).give(1, fighters=1).reopen()
    position.refuses(PlayIntrigue("double_toll"), Why.OTHERS_TURN, seat=1)
    position.refuses(PlayIntrigue("turncoat"), Why.NOT_IN_HAND)
    position.play(PlayIntrigue("double_toll"), Reveal(), PlayIntrigue("double_toll"))
    assert position.house().spice == 2
    assert position.match.view("spectator").board.intrigue_discards == ("double_toll", "double_toll")


def test_an_intrigue_with_a_cost_is_not_played_without_it():
    position = Position().deal(0, ANYWHERE, intrigues=["public_fountains"]).give(water=2)
    assert not position.choices(PlayIntrigue)
    position.refuses(PlayIntrigue("public_fountains"), Why.CANNOT_PAY)


def test_played_intrigues_are_shuffled_into_a_new_deck_when_it_runs_out():
    position = Position()
    position.state.intrigue_deck, position.board.intrigue_discards = [], ("turncoat",)
    position.send("whisper_hall")
    assert (position.hand().intrigues, position.board.intrigue_discards) == (["turncoat"], ())
