import pytest

from astrolabio.games.spacefactions.content.grid import cell_at
from astrolabio.games.spacefactions.events import CardActed, FactionOut, MothershipLost
from astrolabio.games.spacefactions.moves import BoardSlot, Direction, EndTurn, GiveCard, Launch, Slide
from astrolabio.games.spacefactions.state import Status
from tests.games.spacefactions.helpers import (
    BOTTOM_LARGE,
    BOTTOM_SMALL,
    CARDS,
    battle,
    board,
    counts,
    flank,
    fly,
    jump,
    launch,
    offered,
    play,
    points_left,
    position,
    refusal,
    seen,
    sink,
    start,
    strip,
    told,
    where,
)

# With ships 1 and 2 away, slots I17 and J17 of the large mothership are empty and four ships are docked.
AWAY = "C8 C12"


def test_a_full_mothership_cannot_be_boarded():
    match = battle("J16 I16", "", spare=False)
    assert offered(match, BoardSlot) == []
    assert refusal(match, board(1, "J17")) == "not_a_slot"


def test_nobody_boards_their_own_mothership():
    assert refusal(battle("H1", AWAY), board(1, "I1")) == "not_a_slot"


def test_boarding_costs_a_point_a_step_and_may_cross_the_rivals_zone():
    match = play(battle("G16", "I16 J16"), board(1, "I17"))
    assert (where(match, 0, 1), points_left(match)) == ("I17", 4)
    assert refusal(battle("J9", AWAY), board(1, "J17")) == "too_far"
    assert refusal(battle("G16", "I16 J16"), board(1, "J17")) == "no_way"


@pytest.mark.parametrize("card", CARDS)
def test_one_boarder_sinks_a_small_mothership_and_shows_no_card(card):
    match = play(battle(f"G16:{card}", AWAY, motherships={1: BOTTOM_SMALL}), board(1, "G17"))
    assert counts(match) == [2 + 1, 0]
    assert len(match.view().factions[1].motherships) == 1
    assert (seen(match, 0, 1).status, seen(match, 0, 1).face_down) == ("flying", True)


@pytest.mark.parametrize("card", CARDS)
def test_only_an_asalto_sinks_a_large_mothership_alone(card):
    match = play(battle(f"J16:{card}", AWAY), board(1, "J17"))
    assert counts(match) == [(4 + 4) * (card == "asalto"), 0]
    assert seen(match, 0, 1).card == ("asalto" if card == "asalto" else None)


@pytest.mark.parametrize("card", CARDS)
def test_the_defenders_cards_do_nothing_against_boarding(card):
    match = play(battle("J16:asalto", f"K16:{card} C8"), board(1, "J17"))
    assert (counts(match), where(match, 0, 1)) == ([8, 0], "J17")


def test_an_asalto_that_comes_second_stays_hidden_and_both_boarders_are_freed():
    match = play(battle("J16:mina I16:asalto", AWAY), board(1, "J17"), board(2, "I17"))
    assert (counts(match), told(match, CardActed)) == ([8, 0], [])
    assert where(play(match, fly(1, "J16")), 0, 1) == "J16"


def test_a_boarder_can_neither_move_nor_be_attacked():
    match = play(battle("J16", "I16 L15"), board(1, "J17"))
    assert refusal(match, fly(1, "J16")) == "boarder_stays"
    play(match, EndTurn())
    assert refusal(match, jump(1, "J17", "K18")) == "not_a_target"
    assert refusal(match, flank(1, "J16>J17 K16>G1")) == "not_a_target"


def test_a_boarded_mothership_cannot_move_and_can_still_launch():
    match = play(battle("J16", AWAY), board(1, "J17"), EndTurn())
    assert offered(match, Slide) == []
    assert refusal(match, Slide(Direction.SOUTH, mothership=0)) == "mothership_boarded"
    assert where(play(match, launch(3, "K16"), GiveCard("mina")), 1, 3) == "K16"


@pytest.mark.parametrize(("gone", "points"), [((), 4), ((3, 4, 5), 1), ((3, 4, 5, 6), 0)])
def test_with_boarders_of_two_factions_only_the_docked_ships_score_and_for_the_last(gone, points):
    state = position("J16 J5", "I16 P10", AWAY, "", motherships={2: BOTTOM_LARGE})
    sink(state.factions[2], *gone)
    match = play(start(state), board(1, "J17"), EndTurn(), board(1, "I17"))
    assert counts(match) == [0, points, 0, 0]
    assert [event.scorer for event in told(match, MothershipLost)] == [1 if points else None]
    said = f"Player 2 boarded last, and scores {points}" if points else "so nobody scores"
    assert said in " ".join(match.chronicle())
    assert seen(match, 0, 1).status == seen(match, 1, 1).status == "flying"


def test_a_faction_with_a_mothership_left_keeps_its_cards_and_can_replace_the_docked_ships_it_lost():
    match = battle("G16", "C8:mina C12", motherships={1: BOTTOM_SMALL})
    play(match, board(1, "G17"), EndTurn(), launch(3, "L18"), GiveCard("ancla"))
    assert [seen(match, 1, number, 1).card for number in (1, 3)] == ["mina", "ancla"]


def test_a_faction_with_no_mothership_loses_cards_and_reserves_and_plays_on():
    match = play(battle("J16:asalto J8", "J9:mina C12:interceptor"), board(1, "J17"), jump(2, "J9", "J10"))
    assert counts(match) == [9, 0]
    play(match, EndTurn())
    faction = match.view(1).factions[1]
    assert (faction.hand, faction.reserves, faction.ships[1].card) == ((), 0, None)
    assert offered(match, Launch) == []
    assert refusal(match, fly(2, "K12")) == "too_far"


def test_a_faction_with_nothing_left_is_out_and_its_zone_becomes_common_space():
    state = position("J10 J5", "J11", "")
    strip(state.factions[1])
    state.factions[1].count = 3
    state.factions[0].ships[1].cell = cell_at("M14")
    match = start(state)
    assert refusal(match, fly(2, "N14")) == "foreign_zone"
    play(match, jump(1, "J11", "J12"), fly(2, "N14"), EndTurn())
    assert told(match, FactionOut) == [FactionOut(1)]
    assert (match.waiting_for, counts(match)) == ([2], [1, 3, 0])


def test_a_faction_that_loses_its_last_ship_in_its_own_turn_hands_the_turn_on():
    state = position("J10", "J11:mina", "")
    strip(state.factions[0])
    assert play(start(state), jump(1, "J11", "J12")).waiting_for == [1]


@pytest.mark.parametrize(("rivals_count", "winners"), [(0, (0,)), (5, (1,))])
def test_the_game_ends_when_one_faction_is_left_and_the_count_decides_even_so(rivals_count, winners):
    state = position("J10 J5", "J11", spare=False)
    strip(state.factions[1])
    state.factions[1].count = rivals_count
    outcome = play(start(state), jump(1, "J11", "J12")).outcome
    assert (outcome.winners, outcome.reason) == (winners, "last_faction")


def test_a_minas_dying_shot_is_counted_before_victory_is_declared():
    state = position("J10", "J11:mina", spare=False)
    strip(state.factions[0])
    sink(state.factions[1], 2, 3, 4, 5, 6)
    match = play(start(state), jump(1, "J11", "J12"))
    assert (counts(match), match.outcome.winners) == ([1, 1], (0, 1))


def shuffle_about(match, rounds):
    for round in range(rounds):
        play(match, fly(1, ("H5", "G5")[round % 2]), EndTurn(), fly(1, ("H15", "G15")[round % 2]), EndTurn())
    return match


def test_the_game_ends_after_ten_whole_rounds_with_no_launch_boarding_or_capture():
    # The position's own round was eventful.
    assert shuffle_about(battle("G5", "G15"), 10).outcome is None
    assert shuffle_about(battle("G5", "G15"), 11).outcome.reason == "quiet"


@pytest.mark.parametrize(
    "moves",
    [[launch(3, "J3"), GiveCard("mina")], [board(2, "J17"), EndTurn()], [jump(2, "K15", "L14"), EndTurn()]],
)
def test_a_launch_a_boarding_or_a_capture_restarts_the_quiet_rounds(moves):
    state = position("G5 J16", "G15 K15 C10", round=20)
    state.eventful_round = 10
    assert play(start(state), *moves, fly(1, "H15"), EndTurn()).outcome is None


@pytest.mark.parametrize(("options", "last"), [({}, 60), ({"last_round": 30}, 30)])
def test_the_game_ends_after_its_last_round(options, last):
    assert shuffle_about(battle("G5", "G15", round=last - 1, options=options), 1).outcome is None
    assert shuffle_about(battle("G5", "G15", round=last, options=options), 1).outcome.reason == "last_round"


@pytest.mark.parametrize(
    ("own", "rival", "count", "winners"),
    [
        ("G5 M5", "G15 J10 J11", 1, (0,)),
        ("G5 K8", "G15 L12 M15", 0, (0,)),
        ("G5 K8", "G15 K12 M15", 0, (1,)),
        ("G5 K8", "G15 K12", 0, (0, 1)),
    ],
)
def test_ties_go_to_ships_near_the_centre_then_to_ships_in_flight_then_are_shared(own, rival, count, winners):
    state = position(own, rival, round=60)
    state.factions[0].count = count
    outcome = shuffle_about(start(state), 1).outcome
    assert outcome.winners == winners
    assert outcome.ranks == tuple(1 if seat in winners else 2 for seat in (0, 1))


def test_a_boarder_counts_as_in_flight_so_its_faction_is_not_out():
    state = position("J10 K10", "J1 J11")
    strip(state.factions[1])
    state.factions[1].ships[0].status = Status.BOARDING
    assert play(start(state), jump(1, "J11", "J12")).outcome is None


@pytest.mark.parametrize(
    ("own", "rival", "count", "sentence"),
    [
        ("G5 H5", "G15 H15", 3, "Player 1 wins on the count, 3 to 2."),
        ("G5 H5", "G15 J10", 2, "tied at 2. Player 2 wins with more ships near the centre, 1 to 0."),
        ("G5 M5 L5", "G15 M15", 2, "Player 1 wins with more ships in flight, 3 to 2."),
        ("G5 M5", "G15 M15", 2, "Player 1 and Player 2 tie at 2 on the count"),
    ],
)
def test_the_ending_says_what_decided_it(own, rival, count, sentence):
    state = position(own, rival, round=60)
    state.factions[0].count, state.factions[1].count = count, 2
    match = play(start(state), fly(1, "G6"), EndTurn(), fly(1, "G14"), EndTurn())
    assert sentence in match.chronicle()[-1]


def test_a_win_by_resignation_is_not_put_down_to_the_count():
    match = battle("G5", "G15")
    match.resign(0)
    assert match.chronicle()[-1] == "Player 2 wins, as the only faction that has not resigned."
