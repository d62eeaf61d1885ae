"""Launching, points, fortune and take-backs."""

from random import Random

import pytest
from msgspec.structs import replace

from astrolabio import Match
from astrolabio.engine.codec import clone
from astrolabio.games.spacefactions.content.grid import cell_at, cell_name
from astrolabio.games.spacefactions.events import CardActed, CardGiven, Flew, Passed
from astrolabio.games.spacefactions.moves import (
    Direction,
    EndTurn,
    Fly,
    GiveCard,
    Launch,
    Slide,
    TakeBack,
    TrustFortune,
)
from astrolabio.games.spacefactions.state import Status
from tests.games.spacefactions.helpers import (
    CARDS,
    GAME,
    battle,
    cells,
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

TWO_SMALL = {0: ("G3 H3 I3", "K1 L1 M1")}
ALL_OUT = "G6 H6 I6 J6 K6 L6"


def launch_cells(match, ship):
    return {cell_name(move.to) for move in offered(match, Launch) if move.ship == ship}


def test_a_launch_is_followed_by_a_secret_card_and_takes_the_whole_turn():
    match = play(battle("J10:mina K10:ancla", ""), launch(3, "J3"))
    assert refusal(match, fly(1, "J11")) == "card_first"
    assert refusal(match, GiveCard("mina")) == "card_not_in_hand"
    assert [move.card for move in offered(match, GiveCard)] == list(CARDS[:4])
    play(match, GiveCard("asalto"))
    assert match.waiting_for == [1]
    assert seen(match, 0, 3, 0).card == "asalto"
    assert (seen(match, 0, 3, 1).card, seen(match, 0, 3, 1).face_down) == (None, True)
    assert match.view(1).factions[0].hand is None
    assert told(match, CardGiven, 0) == [CardGiven(3, "asalto")]
    assert told(match, CardGiven, 1) == []


def test_a_card_is_given_only_at_launch():
    assert refusal(battle("J10", ""), GiveCard("mina")) == "launch_first"


def test_a_ship_launches_beside_its_own_mothership_into_its_zone_or_common_space():
    match = battle("H4 J10", "", motherships=TWO_SMALL)
    assert launch_cells(match, 3) == {"G2", "H2", "I2", "J3", "F3", "G4", "I4"}
    assert refusal(match, launch(3, "K2")) == "bad_launch_cell"
    assert refusal(match, launch(1, "J3")) == "already_launched"


def test_no_ship_launches_into_a_rivals_zone():
    match = battle(*[""] * 8, motherships={0: ("G1 G2 G3", "M1 M2 M3")})
    assert launch_cells(match, 1) == {"H1", "H2", "H3", "G4"}


@pytest.mark.parametrize("fleet", ["", "J10"])
def test_a_faction_with_fewer_than_two_ships_in_flight_must_launch(fleet):
    match = battle(fleet, "", spare=False)
    assert match.choices(0) == offered(match, Launch)
    for move in (TrustFortune(), EndTurn(), fly(1, "J11"), Slide(Direction.SOUTH, mothership=0)):
        assert refusal(match, move) == "must_launch"


def test_a_lone_ship_moves_when_nothing_can_be_launched():
    state = position("J10", "", spare=False)
    strip(state.factions[0])
    assert play(start(state), fly(1, "J11"), EndTurn()).waiting_for == [1]


def test_a_reserve_takes_a_lost_ships_number_and_leaves_from_any_mothership():
    state = position("J10 K10", "", motherships=TWO_SMALL)
    sink(state.factions[0], 3)
    match = start(state)
    assert {"G4", "K2"} <= launch_cells(match, 3)
    play(match, launch(3, "K2"), GiveCard("mina"))
    assert where(match, 0, 3) == "K2"
    assert match.view().factions[0].reserves == 1


def test_there_are_only_two_reserves():
    state = position("J10 K10", "")
    assert state.factions[0].reserves == 2
    sink(state.factions[0], 3)
    state.factions[0].reserves = 0
    assert refusal(start(state), launch(3, "J3")) == "no_reserve"


def test_a_lost_ships_card_returns_to_the_hand_and_a_spent_escudo_comes_back_whole():
    state = position("J10", "J11:escudo")
    state.factions[1].ships[0].revealed = state.factions[1].ships[0].shield_spent = True
    match = play(start(state), jump(1, "J11", "J12"), EndTurn(), launch(1, "J16"), GiveCard("escudo"))
    reserve = seen(match, 1, 1)
    assert (reserve.card, reserve.face_down, reserve.shield_spent) == (None, True, False)


def test_seven_points_are_shared_among_ships_and_motherships():
    match = play(battle("J10 L10", ""), fly(1, "H9"), Slide(Direction.SOUTH, mothership=0), fly(2, "L12"))
    assert points_left(match) == 0
    assert refusal(match, fly(2, "L13")) == "too_far"
    assert match.choices(0) == [EndTurn(), TakeBack()]


def test_a_turn_that_has_moved_can_neither_launch_nor_roll():
    match = play(battle("J10", ""), fly(1, "J11"))
    assert refusal(match, launch(2, "J3")) == refusal(match, TrustFortune()) == "turn_under_way"


def test_a_move_spends_at_least_one_point():
    match = battle("J10", "", fortune=(2, 3))
    assert refusal(match, EndTurn()) == "must_act"
    assert refusal(play(match, TrustFortune()), EndTurn()) == "must_act"
    assert play(match, fly(1, "J11"), EndTurn()).waiting_for == [1]


@pytest.mark.parametrize("dice", [(1, 2), (6, 6)])
def test_fortune_replaces_the_seven_points_once(dice):
    match = play(battle("J10", "", fortune=dice), TrustFortune())
    assert points_left(match) == sum(dice)
    assert refusal(match, TrustFortune()) == refusal(match, launch(2, "J3")) == "turn_under_way"
    assert refusal(match, TakeBack()) == "nothing_to_take_back"


def test_a_double_one_forces_a_launch():
    match = play(battle("J10", "", fortune=(1, 1)), TrustFortune())
    assert refusal(match, fly(1, "J11")) == "must_launch"
    assert play(match, launch(2, "J3"), GiveCard("mina")).waiting_for == [1]


def test_a_double_one_ends_the_turn_if_nothing_can_be_launched():
    assert play(battle(ALL_OUT, "", fortune=(1, 1)), TrustFortune()).waiting_for == [1]


def test_a_faction_that_can_do_nothing_passes():
    state = position("J10 K10", "J1", spare=False)
    strip(state.factions[1])
    state.factions[1].ships[0].status = Status.BOARDING
    match = play(start(state), fly(1, "J11"), EndTurn())
    assert told(match, Passed) == [Passed(1)]
    assert (match.waiting_for, match.view().round) == ([0], 5)


def test_a_step_goes_to_an_empty_orthogonal_neighbour():
    match = battle("J10 K10", "J11")
    assert {cell_name(move.to) for move in offered(match, Fly) if move.ship == 1} == {"J9", "I10"}
    assert refusal(match, fly(1, "K10")) == refusal(match, fly(1, "I1")) == "cell_taken"
    assert refusal(match, fly(3, "J3")) == "not_in_flight"
    assert points_left(play(match, fly(1, "J12"))) == 7 - 4


@pytest.mark.parametrize(
    ("move", "code"),
    [(Fly(0, 189), "no_such_ship"), (Fly(1, -1), "no_such_cell"), (Fly(1, 0), "no_such_cell"),
     (Slide(Direction.EAST, mothership=-1), "no_such_mothership")],
)  # fmt: skip
def test_numbers_that_name_nothing_are_refused(move, code):
    assert refusal(battle("J10", ""), move) == code


def test_a_mothership_slides_one_cell_for_two_points_with_its_ships():
    match = play(battle("J10 L10", ""), Slide(Direction.EAST, mothership=0))
    assert match.view(0).factions[0].motherships == (cells("J1 K1 L1 J2 K2 L2"),)
    assert (where(match, 0, 3), points_left(match)) == ("L1", 5)


def test_a_mothership_stays_in_its_zone_and_pushes_nobody():
    match = battle("L2 J10", "")
    assert {move.direction for move in offered(match, Slide)} == {"south", "west"}
    play(match, Slide(Direction.SOUTH, mothership=0))
    assert refusal(match, Slide(Direction.SOUTH, mothership=0)) == "mothership_blocked"


def test_a_rivals_zone_is_closed_to_simple_moves_and_a_zone_with_no_player_is_common_space():
    match = battle("M16", "")
    assert refusal(match, fly(1, "M17")) == "foreign_zone"
    assert where(play(match, fly(1, "N17")), 0, 1) == "N17"


def test_a_ship_left_in_a_rivals_zone_takes_only_a_shortest_free_way_out():
    match = battle("L18", "")
    assert {cell_name(move.to) for move in offered(match, Fly) if move.ship == 1} == {"L17", "M18"}
    assert refusal(match, fly(1, "L19")) == "not_the_way_out"
    assert points_left(play(match, fly(1, "K15"))) == 7 - 4


def test_the_way_out_goes_round_what_blocks_it():
    match = battle("L18", "L17 M18")
    assert [cell_name(move.to) for move in offered(match, Fly) if move.ship == 1] == ["L19"]


def test_steps_slides_and_launches_are_taken_back_whole():
    state = position("J10:interceptor L10", "")
    sink(state.factions[0], 3)
    match = start(state)
    play(match, fly(1, "J14"), Slide(Direction.SOUTH, mothership=0), fly(2, "L11"), *[TakeBack()] * 3)
    play(match, launch(3, "J3"), TakeBack(), launch(4, "J3"), TakeBack())
    assert match.state == state
    assert match.events("master") == []


def test_an_attack_fixes_all_that_came_before_it():
    match = play(battle("J9", "J11"), fly(1, "J10"), jump(1, "J11", "J12"))
    assert refusal(match, TakeBack()) == "nothing_to_take_back"
    assert where(play(match, fly(1, "J13"), TakeBack()), 0, 1) == "J12"


def test_rivals_see_steps_only_once_they_cannot_be_taken_back():
    match = battle("J10", "")
    before = match.view(1)
    play(match, fly(1, "J11"), fly(1, "J12"))
    assert match.view(1) == before
    play(match, EndTurn())
    assert told(match, Flew) == [Flew(0, 1, cells("J10 J11 J12"))]


def test_an_interceptor_takes_two_extra_steps_and_shows_itself_by_them():
    match = play(battle("J5:interceptor L5", ""), fly(1, "J14"))
    assert refusal(match, fly(1, "J15")) == "too_far"
    play(match, EndTurn())
    assert seen(match, 0, 1).card == "interceptor"


def test_an_interceptors_free_steps_leave_all_seven_points_to_the_others_in_any_order():
    for moves in ([fly(1, "J7"), fly(2, "L12")], [fly(2, "L12"), fly(1, "J7")]):
        match = play(battle("J5:interceptor L5", ""), *moves)
        assert points_left(match) == 0
        assert refusal(match, fly(1, "J8")) == "too_far"
    assert refusal(battle("J5:interceptor L5", ""), fly(2, "L13")) == "too_far"


def test_an_interceptor_stays_hidden_while_seven_points_would_have_done():
    match = play(battle("J5:interceptor", ""), fly(1, "J12"), EndTurn())
    assert told(match, CardActed) == []
    assert seen(match, 0, 1).cell == cell_at("J12")
    assert seen(match, 0, 1).face_down


def test_free_steps_do_not_pay_for_the_jump_itself():
    match = play(battle("J10:interceptor L5", "J11"), fly(2, "L11"))
    assert refusal(match, jump(1, "J11", "J12")) == "too_far"


def test_rivals_cannot_tell_an_interceptor_from_the_points_left():
    match = play(battle("J8:interceptor", "J11"), jump(1, "J11", "J12"))
    assert (match.view(0).turn.points_left, match.view(1).turn.points_left) == (5, 3)


def test_a_compulsory_launch_with_no_free_cell_does_not_stick_the_game():
    match = battle("J10", "H1 H2 I3 J3 K3 L1", "", motherships={0: ("I1 J1 K1 I2 J2 K2",)})
    match.state.factions[2].ships[0].status, match.state.factions[2].ships[0].cell = (
        Status.FLYING,
        cell_at("L2"),
    )
    assert offered(match, Launch) == []
    assert play(match, fly(1, "J11"), EndTurn()).waiting_for == [1]


def test_a_move_that_can_spend_no_point_may_end():
    # The only free cell beside the ship is in the rival's zone, and the truce forbids attacks.
    state = position("F18", "F17 E18 F16 D16 E17 F19", spare=False)
    strip(state.factions[0])
    state.turn.roll = (1, 2)
    state.limits = replace(state.limits, truce_rounds=10)
    assert start(state).choices(0) == [EndTurn()]
    assert told(play(start(state), EndTurn()), Passed) == [Passed(0)]


@pytest.mark.parametrize("players", [2, 4, 8])
def test_the_board_that_is_kept_between_moves_offers_what_a_stored_game_would(players):
    match, luck = Match.new(GAME, players, players, options={"last_round": 25}), Random(players)
    while match.outcome is None:
        seat = match.waiting_for[0]
        assert match.choices(seat) == GAME.choices(clone(match.state), seat)
        match.play(seat, luck.choice(match.choices(seat)))


def test_play_goes_clockwise_and_a_round_begins_with_whoever_started():
    state = position("H6 I6", "O9 O10", "H14 I14", "E9 E10")
    state.first_seat = state.turn.seat = 2
    match, turns = start(state), []
    for to in ("H13", "F9", "H7", "N9", "H12"):
        view = match.view()
        turns.append((view.round, view.factions[view.turn.seat].side))
        play(match, fly(1, to), EndTurn())
    assert turns == [(4, 5), (4, 7), (4, 1), (4, 3), (5, 5)]


def test_a_roll_cannot_be_taken_back_but_the_steps_after_it_can():
    match = play(battle("J10", "C8", fortune=(2, 3)), TrustFortune(), fly(1, "J12"), TakeBack())
    assert (where(match, 0, 1), points_left(match)) == ("J10", 5)
    assert refusal(match, TakeBack()) == "nothing_to_take_back"
    assert refusal(match, TrustFortune()) == "turn_under_way"


def test_a_slide_names_its_mothership_by_a_cell_whatever_its_place_in_the_list():
    state = position("J10 L10", "", motherships={0: ("G2 H2 I2", "K2 L2 M2")})
    first, second = [move for move in offered(start(state), Slide) if move.direction is Direction.SOUTH]
    state.factions[0].motherships.reverse()
    assert play(start(state), second).view(0).factions[0].motherships[0] == cells("K3 L3 M3")
    state.factions[0].motherships.pop()
    assert refusal(start(state), first) == "no_such_mothership"


def test_a_slide_may_still_count_its_mothership_as_in_release_1():
    match = battle("J10 L10", "", motherships={0: ("G2 H2 I2", "K2 L2 M2")})
    assert refusal(match, {"type": "slide", "direction": "south"}) == "no_such_mothership"
    play(match, {"type": "slide", "mothership": 1, "direction": "south"})
    assert match.view(0).factions[0].motherships == (cells("G2 H2 I2"), cells("K3 L3 M3"))


@pytest.mark.parametrize("huge", [{"targets": [189] * 51}, {"path": [189] * 51}, {"ship": 10**6}])
def test_a_move_of_absurd_size_is_refused_before_the_rules_look_at_it(huge):
    move = {"type": "flank", "ship": 1, "path": [], "targets": [], "contacts": []} | huge
    assert refusal(battle("J10", "J11"), move) == "not_a_move"
