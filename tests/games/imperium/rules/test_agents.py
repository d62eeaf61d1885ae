import pytest

from astrolabio.games.imperium.moves import EndTurn, PlayIntrigue, Resolve, Reveal, SendAgent
from astrolabio.games.imperium.refusals import Why
from tests.games.imperium.helpers import ANYWHERE, BLUFF, CATALOG, FILLER, Position, fight

# Space, deal, icon, combat, and the change in solari, spice, water, troops, cards, intrigues.
BOARD = [
    ("private_audience", 0, "throne", False, (5, -4, 0, 2, 0, 1)),
    ("antechamber", 0, "throne", False, (2, 0, 0, 0, 0, 0)),
    ("war_convoy", 0, "guild", True, (0, -6, 2, 5, 0, 0)),
    ("pilots_wharf", 0, "guild", False, (0, 0, 0, 0, 0, 0)),
    ("cloister", 0, "sisterhood", False, (0, -2, 0, 0, 0, 0)),
    ("whisper_hall", 0, "sisterhood", False, (0, 0, 0, 0, 0, 1)),
    ("spear_camp", 0, "nomads", True, (0, 0, -1, 2, 0, 0)),
    ("hidden_well", 0, "nomads", True, (0, 0, 1, 0, 0, 0)),
    ("life_seat", 0, "council", False, (-5, 0, 0, 0, 0, 0)),
    ("fencing_hall", 0, "council", False, (-8, 0, 0, 0, 0, 0)),
    ("reckoning_room", 0, "council", False, (-2, 0, 0, 0, 1, 0)),
    ("general_levy", 0, "council", False, (-4, 0, 0, 4, 0, 0)),
    ("rostrum", 0, "council", False, (0, 0, 0, 1, 0, 0)),
    ("port_zenith", 0, "city", True, (0, 0, 0, 1, 1, 0)),
    ("ochre_town", 0, "city", True, (0, 0, 0, 1, 0, 1)),
    ("observatory", 0, "city", True, (0, 0, -2, 0, 3, 0)),
    ("old_cistern", 0, "city", True, (0, 0, 1, 1, 0, 0)),
    ("amber_flats", 0, "trade", True, (0, 1, 0, 0, 0, 0)),
    ("ash_sea", 0, "trade", True, (0, 2, -1, 0, 0, 0)),
    ("far_erg", 0, "trade", True, (0, 3, -2, 0, 0, 0)),
    ("charter_house", 0, "trade", False, (3, 0, 0, 0, 0, 0)),
    ("exchange", 0, "trade", False, (6, -2, 0, 0, 0, 0)),
    ("exchange", 1, "trade", False, (8, -3, 0, 0, 0, 0)),
    ("exchange", 2, "trade", False, (10, -4, 0, 0, 0, 0)),
    ("exchange", 3, "trade", False, (12, -5, 0, 0, 0, 0)),
]


def test_the_board_has_22_spaces():
    assert set(CATALOG.spaces) == {space for space, *_ in BOARD}
    assert len(CATALOG.spaces) == 22


@pytest.mark.parametrize(("space", "deal", "icon", "combat", "change"), BOARD)
def test_a_space_takes_and_gives_what_the_board_says(space, deal, icon, combat, change):
    position = Position().deal(0, ANYWHERE, intrigues=[BLUFF]).give(solari=10, spice=10, water=10, nomads=2)
    position.send(space, deal=deal)
    house, hand = position.house(), position.hand()
    goods = [amount - 10 for amount in position.goods()]
    assert (*goods, house.garrison - 3, len(hand.cards), len(hand.intrigues) - 1) == change
    assert CATALOG.spaces[space].icon == icon
    assert house.influence == {f: (f == icon) + 2 * (f == "nomads") for f in house.influence}
    assert (EndTurn(1) in position.choices(EndTurn)) == combat


def test_the_card_must_bear_the_icon_of_the_space():
    position = Position().deal(0, "house_guard", FILLER)
    assert {(move.card, move.space) for move in position.choices(SendAgent)} == {("house_guard", "rostrum")}
    position.refuses(SendAgent("house_guard", "port_zenith"), Why.WRONG_ICON)
    position.refuses(SendAgent(FILLER, "rostrum"), Why.WRONG_ICON)
    position.refuses(SendAgent(ANYWHERE, "rostrum"), Why.NOT_IN_HAND)


@pytest.mark.parametrize(("space", "deal"), [("moon", 0), ("exchange", 4), ("exchange", -1), ("rostrum", 1)])
def test_only_spaces_and_deals_that_exist_are_accepted(space, deal):
    Position().give(spice=9).refuses(SendAgent(ANYWHERE, space, deal), Why.NO_SUCH_SPACE)


def test_a_space_holds_one_agent_a_round():
    position = Position().visit("antechamber")
    assert "antechamber" not in {move.space for move in position.choices(SendAgent)}
    position.refuses(SendAgent(ANYWHERE, "antechamber"), Why.OCCUPIED)


def test_a_placement_that_cannot_be_paid_is_neither_offered_nor_accepted_and_costs_no_turn():
    position = Position().give(solari=3)
    assert "general_levy" not in {move.space for move in position.choices(SendAgent)}
    position.refuses(SendAgent(ANYWHERE, "general_levy"), Why.CANNOT_PAY)
    assert (position.acting, position.house().agents, len(position.hand().cards)) == (0, 2, 3)


def test_the_cost_is_paid_before_the_card_gives_anything():
    position = Position().deal(0, "dowager").give(solari=2)
    position.refuses(SendAgent("dowager", "general_levy"), Why.CANNOT_PAY)


def test_the_cistern_needs_two_influence_with_the_nomads():
    position = Position().give(nomads=1)
    assert "old_cistern" not in {move.space for move in position.choices(SendAgent)}
    position.refuses(SendAgent(ANYWHERE, "old_cistern"), Why.REQUIREMENT)


def test_a_turn_is_one_agent_or_a_reveal():
    position = Position()
    position.refuses(EndTurn(), Why.PLAY_OR_REVEAL)
    position.send("hidden_well")
    position.refuses(SendAgent(ANYWHERE, "rostrum"), Why.ALREADY_ACTED)
    position.refuses(Reveal(), Why.ALREADY_ACTED)


def test_turns_go_clockwise_and_skip_whoever_has_revealed():
    position = Position().visit("antechamber")
    assert position.acting == 1
    position.play(Reveal(), EndTurn()).visit("charter_house").visit("rostrum")
    assert position.acting == 2


def test_a_player_with_no_agent_left_must_reveal():
    position = Position().give(agents=0).deal(0, ANYWHERE, intrigues=[BLUFF])
    assert position.match.choices(0) == [Reveal()]
    position.refuses(SendAgent(ANYWHERE, "rostrum"), Why.NO_AGENT)


def test_with_no_agent_and_no_intrigue_the_hand_reveals_itself():
    position = Position().give(1, agents=0).visit("antechamber")
    assert (position.acting, position.house(1).revealed, position.house(1).persuasion) == (1, True, 3)


def test_a_turn_with_nothing_left_to_decide_ends_by_itself_unless_an_intrigue_is_held():
    assert Position().send("antechamber").acting == 1
    assert Position().deal(0, ANYWHERE, intrigues=[BLUFF]).send("antechamber").acting == 0


def test_troops_recruited_this_turn_and_two_more_may_go_to_the_conflict():
    position = Position().give(garrison=6).send("spear_camp")
    assert position.choices(EndTurn) == [EndTurn(troops) for troops in range(5)]
    position.refuses(EndTurn(5), Why.TOO_MANY_TROOPS)
    position.refuses(EndTurn(-1), Why.TOO_MANY_TROOPS)
    position.play(EndTurn(4))
    assert (position.house().fighters, position.house().garrison) == (4, 4)


def test_troops_from_the_card_and_from_a_plot_count_as_recruited_this_turn():
    position = Position().give(garrison=5).deal(0, "spear_cousins", intrigues=["barracks_fever"])
    position.play(PlayIntrigue("barracks_fever")).send("hidden_well", "spear_cousins")
    assert position.choices(EndTurn)[-1] == EndTurn(4)


def test_no_troop_goes_to_the_conflict_from_a_space_without_combat():
    position = Position().deal(0, ANYWHERE, intrigues=[BLUFF]).send("rostrum")
    position.refuses(EndTurn(1), Why.TOO_MANY_TROOPS)


def test_nobody_recruits_beyond_twelve_troops():
    position = Position().give(garrison=7, fighters=3, spice=6).send("war_convoy")
    assert (position.house().garrison, position.house().supply) == (9, 0)
    assert position.choices(EndTurn)[-1] == EndTurn(4)


def test_the_wharf_gives_a_foldspace_while_there_are_any():
    position = Position().visit("pilots_wharf")
    assert (position.house().discards, position.board.reserve["foldspace"]) == (("foldspace",), 5)
    position = Position()
    position.board.reserve["foldspace"] = 0
    assert position.visit("pilots_wharf").house().discards == ()


def test_the_cloister_draws_two_only_for_a_trashed_card():
    position = Position().give(spice=2).deal(0, ANYWHERE, discards=["house_guard"]).send("cloister")
    assert position.hand().cards == []
    assert EndTurn() in position.choices(EndTurn)
    position.answer(card="house_guard")
    assert (position.house().trashed, position.hand().cards) == (("house_guard",), [FILLER, FILLER])


def test_the_hall_steals_from_each_rival_who_holds_four_intrigues():
    position = Position(4)
    for seat, held in ((1, 4), (2, 3), (3, 5)):
        position.deal(seat, ANYWHERE, intrigues=[BLUFF] * held)
    position.send("whisper_hall")
    assert [len(hand.intrigues) for hand in position.state.hands] == [3, 3, 3, 4]


def test_a_council_seat_adds_two_persuasion_to_every_reveal_and_is_bought_once():
    position = Position().give(solari=10).visit("life_seat").reveal_all()
    position.play(Reveal(), EndTurn(), Reveal(), EndTurn()).deal(0, ANYWHERE)
    position.refuses(SendAgent(ANYWHERE, "life_seat"), Why.ALREADY_USED)
    assert position.play(Reveal()).house().persuasion == 1 + 2


def test_the_rostrum_gives_one_persuasion_for_this_round():
    position = Position().visit("rostrum").visit("antechamber").visit("charter_house").play(Reveal())
    assert position.house().persuasion == 2 + 1


def test_the_swordmaster_serves_at_once_and_in_every_later_round():
    position = Position().give(solari=16).visit("fencing_hall")
    assert position.house().agents == 2
    position.reveal_all().play(Reveal(), EndTurn(), Reveal(), EndTurn()).deal(0, ANYWHERE)
    assert position.house().agents == 3
    position.refuses(SendAgent(ANYWHERE, "fencing_hall"), Why.ALREADY_USED)


def test_the_mentat_costs_two_solari_serves_this_round_and_goes_back_at_recall():
    position = Position().give(solari=2).visit("reckoning_room")
    assert (position.house().solari, position.house().agents, position.board.mentat) == (0, 2, 0)
    position.reveal_all()
    assert (position.house().agents, position.board.mentat) == (2, None)


def test_a_mentat_won_in_a_conflict_serves_the_next_round_only_and_is_not_at_its_space():
    position = fight(1, 0, 0, conflict="runaway_savant").reveal_all()
    assert (position.house().agents, position.board.mentat) == (3, 0)
    position.deal(1, ANYWHERE).give(1, solari=2).visit("reckoning_room")
    assert (position.house(1).agents, position.hand(1).cards) == (1, [FILLER])
    position.reveal_all()
    assert (position.house().agents, position.board.mentat) == (2, None)


def test_a_conflict_takes_the_mentat_from_whoever_hired_it():
    position = fight(0, 1, 0, conflict="runaway_savant").give(solari=2).visit("reckoning_room").reveal_all()
    assert [house.agents for house in position.state.houses] == [2, 3, 2]


@pytest.mark.parametrize(
    ("place", "toll"), [("port_zenith", (1, 0, 1)), ("ochre_town", (1, 0, 1)), ("amber_flats", (0, 1, 1))]
)
def test_whoever_controls_a_place_earns_its_toll(place, toll):
    position = Position()
    position.board.control[place] = 2
    assert position.send(place).goods(2) == toll


def test_the_toll_is_earned_from_ones_own_agent_too():
    position = Position()
    position.board.control["port_zenith"] = 0
    assert position.send("port_zenith").house().solari == 1


def test_spice_piles_up_where_no_agent_went_and_goes_to_the_next_that_does():
    position = Position().visit("amber_flats").reveal_all()
    assert position.board.piles == {"amber_flats": 0, "ash_sea": 1, "far_erg": 1}
    position.reveal_all().deal(2, ANYWHERE).give(2, spice=0).visit("ash_sea")
    assert (position.house(2).spice, position.board.piles["ash_sea"]) == (2 + 2, 0)


def test_the_player_orders_a_trash_and_a_draw_that_reshuffles():
    def position():
        start = Position().deal(0, "ash_archivist", deck=[], discards=["house_guard"]).give(solari=2)
        return start.send("reckoning_room", "ash_archivist")

    trashing = position()
    trashing.refuses(EndTurn(), Why.ANSWER_FIRST)
    trashing.refuses(Resolve(7), Why.NOT_AN_ANSWER)
    assert trashing.answer(card="house_guard").hand().cards == []
    assert position().answer(card=None).hand().cards == ["house_guard"]
