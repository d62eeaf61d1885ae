import pytest

from astrolabio import Match
from astrolabio.engine import Outcome
from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import EndTurn, Reveal
from tests.games.imperium.helpers import ANYWHERE, CATALOG, THRONE, Position, fight


def test_recall_frees_the_board_passes_the_first_player_and_opens_the_next_round():
    position = Position().visit("antechamber").reveal_all()
    assert (position.board.agents, position.state.first, position.acting) == ({}, 1, 1)
    assert position.board.conflicts == ("border_brawl", "well_war")
    assert [len(hand.cards) for hand in position.state.hands] == [5, 5, 5]
    assert [(house.agents, house.revealed) for house in position.state.houses] == [(2, False)] * 3


def test_ten_points_end_the_game_only_when_the_round_is_over():
    position = fight(0, 1, 0, conflict="last_harvest").give(points=9, throne=1).give(1, points=9)
    assert position.visit("antechamber").match.outcome is None
    assert position.reveal_all().match.outcome == Outcome((1,), "points", ranks=(2, 1, 3))


def test_nine_points_do_not_end_it():
    assert Position().give(points=9).reveal_all().match.outcome is None


def test_ten_points_that_are_lost_within_the_round_do_not_end_it():
    position = Position().give(throne=4).give(1, points=10, throne=4)
    position.board.alliances[THRONE] = 1
    assert position.visit("antechamber").reveal_all().match.outcome is None


def test_an_empty_conflict_deck_ends_the_game():
    position = Position().give(2, points=3)
    position.state.conflict_deck = []
    assert position.reveal_all().match.outcome == Outcome((2,), "conflicts", ranks=(2, 2, 1))


def test_endgame_intrigues_are_played_before_the_winner_is_named():
    position = Position().give(points=10).give(1, points=9, garrison=4, trashed=(ANYWHERE,) * 2)
    position.deal(1, ANYWHERE, intrigues=["armed_peace", "clean_record", "desert_kin", "double_toll"])
    assert position.reveal_all().match.outcome.winners == (1,)
    assert (position.house(1).points, position.hand(1).intrigues) == (11, ["desert_kin", "double_toll"])


@pytest.mark.parametrize(
    ("one", "other", "winners"),
    [
        ({"solari": 9}, {"spice": 1}, (1,)),
        ({"water": 9}, {"solari": 1}, (1,)),
        ({"garrison": 9}, {"water": 2}, (1,)),
        ({}, {"garrison": 4}, (1,)),
        ({}, {}, (0, 1)),
    ],
)
def test_ties_go_to_spice_solari_water_and_garrison_and_are_then_shared(one, other, winners):
    position = Position().give(0, points=10, **one).give(1, points=10, **other).give(2, points=9, spice=20)
    assert position.reveal_all().match.outcome.winners == winners


def test_a_missed_deadline_has_a_bot_play_that_one_turn():
    position = Position()
    position.match.expire()
    assert position.told(events.TimedOut) == [events.TimedOut(0)]
    assert [sent.seat for sent in position.told(events.AgentSent)] == [0]
    assert (position.match.waiting_for, position.match.prompt.stand_ins) == ([1], ())


def only_free(position, space):
    position.board.agents = {name: 1 for name in CATALOG.spaces if name not in (space, "charter_house")}
    return position


def test_only_a_game_of_two_has_the_rival():
    assert [house.automaton for house in Position(2).state.houses] == [False, False, True]
    assert not any(house.automaton for house in Position(3).state.houses)


def test_the_rival_follows_each_agent_turn_of_the_first_player_with_three_agents():
    position = Position(2).give(agents=4).deal(0, *[ANYWHERE] * 4).give(solari=9)
    position.visit("charter_house").visit("rostrum")
    assert len(position.told(events.RivalMoved)) == 1
    position.visit("general_levy").play(Reveal(), EndTurn()).give(spice=2).visit("exchange").visit(
        "life_seat"
    )
    assert (len(position.told(events.RivalMoved)), position.house(2).agents) == (3, 0)
    assert position.reveal_all().house(2).agents == 3


def test_the_rival_does_not_follow_a_reveal():
    assert not Position(2).play(Reveal(), EndTurn()).told(events.RivalMoved)


def test_the_rival_goes_at_random_to_any_combat_or_faction_space():
    visited = {Position(2, seed=seed).visit("rostrum").told(events.RivalMoved)[0].space for seed in range(90)}
    elsewhere = {"life_seat", "fencing_hall", "reckoning_room", "general_levy", "rostrum", "charter_house"}
    assert visited == set(CATALOG.spaces) - elsewhere - {"exchange"}


def test_the_rival_pays_nothing_and_sends_every_troop_that_it_may():
    rival = only_free(Position(2), "war_convoy").visit("charter_house").house(2)
    assert (rival.fighters, rival.garrison, rival.influence["guild"]) == (5 + 2, 1, 1)
    assert (rival.spice, rival.water) == (0, 0)


def test_the_rival_clears_a_pile_and_its_agent_pays_the_toll():
    position = only_free(Position(2), "amber_flats")
    position.board.piles["amber_flats"], position.board.control["amber_flats"] = 3, 1
    position.visit("charter_house")
    assert (position.board.piles["amber_flats"], position.house(2).spice, position.house(1).spice) == (
        0,
        0,
        1,
    )


def test_the_rival_takes_alliances_and_scores_nothing():
    position = only_free(Position(2), "antechamber").give(1, throne=4, points=2).give(2, throne=4)
    position.board.alliances[THRONE] = 1
    position.visit("charter_house")
    assert (position.board.alliances, position.house(1).points) == ({THRONE: 2}, 1)
    assert (position.house(2).points, position.house(2).solari) == (0, 0)


def test_the_rival_holds_a_rank_in_combat_and_collects_nothing():
    position = fight(2, 1, 3, conflict="dock_riot", players=2).reveal_all()
    assert [(house.points, house.solari) for house in position.state.houses] == [(0, 3), (0, 0), (0, 0)]
    assert (position.board.control, position.house(2).fighters) == ({}, 0)
    assert "The Regency wins “Dock Riot”." in position.match.chronicle()


def test_every_place_follows_the_tie_breaks_and_a_house_that_resigned_comes_last():
    position = Position(4).give(0, spice=9).give(1, points=10).give(2, garrison=0, water=0).give(3, solari=1)
    position.match.resign(0)
    assert position.reveal_all().match.outcome.ranks == (4, 1, 3, 2)


def test_by_the_book_a_game_of_two_has_no_rival():
    match = Match.new("imperium", 2, 3, preset="by_the_book")
    while match.outcome is None:
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    assert len(match.view(0).houses) == 2
    assert not any(isinstance(told.event, events.RivalMoved) for told in match.events())


@pytest.mark.parametrize(
    ("edge", "said"),
    [
        ({"points": 11}, "Player 2 wins with 11 points. Next is Player 1, with 10."),
        # Each hand reveals 3 more.
        ({"spice": 2}, "Player 2 and Player 1 tie on 10 points. Player 2 wins with more spice: 5 to 3."),
        ({"solari": 1}, "on 10 points and on spice. Player 2 wins with more solari: 1 to 0."),
        ({"water": 2}, "on spice and on solari. Player 2 wins with more water: 2 to 1."),
        ({"garrison": 4}, "Player 2 wins with more troops in the garrison: 4 to 3."),
        ({}, "Player 1 and Player 2 tie on 10 points, and on spice, solari, water and garrison too"),
    ],
)
def test_the_ending_says_what_decided_it(edge, said):
    match = Position().give(0, points=10).give(1, **{"points": 10, **edge}).reveal_all().match
    assert said in match.chronicle(0, "en")[-1]
    assert match.chronicle(0, "es")[-1]
