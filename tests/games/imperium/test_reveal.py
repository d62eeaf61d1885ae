from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Reveal
from astrolabio.games.imperium.refusals import Why
from tests.games.imperium.helpers import ANYWHERE, FILLER, ROW, Table


def test_a_reveal_adds_up_the_cards_left_in_hand_and_not_those_sent_with_agents():
    table = Table().deal(0, FILLER, "house_guard", "duellist", in_play=["confessor"]).play(Reveal())
    assert (table.house().persuasion, table.house().swords) == (3, 4)


def test_cards_are_bought_only_in_a_reveal_turn():
    Table().give(persuasion=5).refuses(Buy("tracker"), Why.NOT_REVEALING)


def test_a_bought_card_goes_to_the_discards_and_the_row_refills_at_once():
    table = Table().deal(0, *[FILLER] * 5).play(Reveal(), Buy("confessor"))
    assert (table.house().discards, table.house().persuasion) == (("confessor",), 7)
    assert table.board.row == ("tracker", "obelisk", *ROW[2:])
    assert Buy("obelisk") in table.choices(Buy)


def test_the_row_shrinks_once_the_imperium_deck_is_spent():
    table = Table()
    table.state.imperium_deck = []
    assert table.play(Reveal(), Buy("tracker")).board.row == ROW[1:]


def test_only_what_is_on_sale_and_affordable_is_bought():
    table = Table().play(Reveal())
    assert {move.card for move in table.choices(Buy)} == {"tracker", "confessor", "arrakis_liaison"}
    table.refuses(Buy("duellist"), Why.TOO_DEAR)
    table.board.reserve["arrakis_liaison"] = 0
    for card in ("foldspace", "stowaway", "arrakis_liaison", FILLER, "nonsense"):
        table.refuses(Buy(card), Why.NOT_FOR_SALE)


def test_the_spice_must_flow_costs_nine_and_gives_a_point_when_bought():
    table = Table().deal(0, *[FILLER] * 5).play(Reveal(), Buy("spice_must_flow"))
    assert (table.house().points, table.house().persuasion) == (1, 1)
    assert table.board.reserve["spice_must_flow"] == 9


def test_unspent_persuasion_is_lost_and_all_cards_in_play_are_discarded():
    table = Table().deal(0, FILLER, in_play=[ANYWHERE]).play(Reveal(), EndTurn())
    house = table.house()
    assert (house.persuasion, house.in_play, sorted(house.discards)) == (0, (), [FILLER, ANYWHERE])


def test_cards_drawn_during_a_reveal_are_revealed_too():
    table = Table().deal(0, "dream_reader", deck=["duellist", "dream_reader"]).play(Reveal())
    assert (table.house().persuasion, table.house().swords, table.hand().cards) == (3, 3, [])


def test_a_card_can_be_bought_before_a_draw_that_reshuffles():
    table = Table().deal(0, "dream_reader", deck=[]).play(Reveal(), Buy("tracker")).answer()
    assert table.house().swords == 1


def test_the_discards_are_reshuffled_only_when_a_card_is_needed():
    table = Table().deal(0, ANYWHERE, deck=[FILLER] * 5).deal(1, ANYWHERE, deck=[FILLER] * 4).reveal_all()
    assert (table.hand(0).deck, table.house(0).discards) == ([], (ANYWHERE,))
    assert (sorted(table.hand(1).cards), table.house(1).discards) == ([*[FILLER] * 4, ANYWHERE], ())
    assert table.told(events.Reshuffled) == [events.Reshuffled(1)]


def test_a_deck_too_thin_for_five_cards_gives_what_it_has():
    assert Table().deal(0, ANYWHERE, deck=[]).reveal_all().hand().cards == [ANYWHERE]


def test_a_trashed_reserve_card_returns_to_its_pile_and_any_other_leaves_the_game():
    table = Table().deal(0, "foldspace").deal(1, "old_favour")
    table.board.reserve["foldspace"] = 5
    table.send("charter_house", "foldspace").send("antechamber", "old_favour")
    assert (table.board.reserve["foldspace"], table.house().trashed) == (6, ())
    assert table.hand().cards == [FILLER]
    assert table.house(1).trashed == ("old_favour",)
    assert "old_favour" not in table.house(1).cards


def test_the_ring_acts_only_when_the_signet_ring_sends_an_agent():
    def patron():
        return Table().give(leader="casimir").deal(0, "signet_ring", ANYWHERE)

    assert patron().send("charter_house", "signet_ring").house().persuasion == 2
    assert patron().send("charter_house").house().persuasion == 0
    assert patron().play(Reveal()).house().persuasion == 1 + 1


def test_a_plot_is_played_in_ones_own_agent_or_reveal_turn_and_then_lies_face_up():
    table = Table().deal(0, ANYWHERE, intrigues=["double_toll"] * 3)
    table.deal(1, ANYWHERE, intrigues=["double_toll"]).give(1, fighters=1).reopen()
    table.refuses(PlayIntrigue("double_toll"), Why.OTHERS_TURN, seat=1)
    table.refuses(PlayIntrigue("turncoat"), Why.NOT_IN_HAND)
    table.play(PlayIntrigue("double_toll"), Reveal(), PlayIntrigue("double_toll"))
    assert table.house().spice == 2
    assert table.match.view("spectator").board.intrigue_discards == ("double_toll", "double_toll")


def test_an_intrigue_with_a_cost_is_not_played_without_it():
    table = Table().deal(0, ANYWHERE, intrigues=["public_fountains"]).give(water=2)
    assert not table.choices(PlayIntrigue)
    table.refuses(PlayIntrigue("public_fountains"), Why.CANNOT_PAY)


def test_played_intrigues_are_shuffled_into_a_new_deck_when_it_runs_out():
    table = Table()
    table.state.intrigue_deck, table.board.intrigue_discards = [], ("turncoat",)
    table.send("whisper_hall")
    assert (table.hand().intrigues, table.board.intrigue_discards) == (["turncoat"], ())
