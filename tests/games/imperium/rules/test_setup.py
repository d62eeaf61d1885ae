import pytest

from astrolabio import Match, Refusal
from astrolabio.games.imperium.moves import ChooseLeader, Reveal
from tests.games.imperium.helpers import CATALOG


@pytest.mark.parametrize(("players", "points"), [(2, 0), (3, 0), (4, 1)])
def test_each_house_opens_with_two_agents_one_water_and_three_troops(players, points):
    view = Match.new("imperium", players, 1).view()
    for house, hand in zip(view.houses, view.hands, strict=False):
        assert (house.points, house.agents, house.swordmaster) == (points, 2, False)
        assert (house.solari, house.spice, house.water) == (0, 0, 1)
        assert (house.garrison, house.supply, house.strength) == (3, 9, 0)
        assert list(house.influence.values()) == [0, 0, 0, 0]
        assert hand.deck_size == 10


def test_five_cards_make_the_row_beside_three_piles_of_reserve():
    board = Match.new("imperium", 4, 1).view().board
    assert len(board.row) == 5
    assert board.reserve == {"arrakis_liaison": 8, "spice_must_flow": 10, "foldspace": 6}


def test_the_conflict_deck_has_one_of_level_one_on_five_of_level_two_on_four_of_level_three():
    deck = Match.new("imperium", 4, 1).state.conflict_deck[::-1]
    assert [CATALOG.conflicts[name].level for name in deck] == [1, 2, 2, 2, 2, 2, 3, 3, 3, 3]
    assert len(set(deck)) == 10


def test_the_first_player_and_every_deck_are_drawn_at_random():
    states = [Match.new("imperium", 4, seed).state for seed in range(24)]
    assert {state.first for state in states} == {0, 1, 2, 3}
    for pile in ("imperium_deck", "intrigue_deck", "conflict_deck"):
        assert len({tuple(getattr(state, pile)) for state in states}) > 20
    assert len({tuple(state.hands[0].deck) for state in states}) > 20


def test_leaders_are_chosen_in_reverse_turn_order_and_then_everybody_draws_five():
    match = Match.new("imperium", 4, 3)
    first, choosers = match.view().first, []
    for left in (8, 7, 6, 5):
        (seat,) = match.waiting_for
        assert len(match.choices(seat)) == left
        choosers.append(seat)
        match.play(seat, match.choices(seat)[0])
    assert choosers == [(first + offset) % 4 for offset in (3, 2, 1, 0)]
    assert match.waiting_for == [first]
    assert match.view().round == 1
    assert [hand.hand_size for hand in match.view().hands] == [5] * 4


def test_a_leader_serves_one_house_and_nothing_else_is_played_meanwhile():
    match = Match.new("imperium", 3, 3)
    match.play(match.waiting_for[0], ChooseLeader("brask"))
    with pytest.raises(Refusal, match="not free"):
        match.play(match.waiting_for[0], ChooseLeader("brask"))
    with pytest.raises(Refusal, match="choice of leaders"):
        match.play(match.waiting_for[0], Reveal())


def test_random_leaders_are_all_different():
    view = Match.new("imperium", 4, 3, {"random_leaders": True}).view()
    assert len({house.leader for house in view.houses} & set(CATALOG.leaders)) == 4
    assert view.round == 1
