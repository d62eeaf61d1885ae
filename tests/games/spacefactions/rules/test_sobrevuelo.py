import pytest

from astrolabio.games.spacefactions.events import CardActed, ShipLost
from astrolabio.games.spacefactions.moves import Attack, EndTurn, Jump
from tests.games.spacefactions.helpers import (
    CARDS,
    battle,
    board,
    counts,
    flank,
    jump,
    offered,
    play,
    points_left,
    refusal,
    seen,
    told,
    where,
)


@pytest.mark.parametrize(("over", "to"), [("J11", "J12"), ("I10", "H10"), ("K9", "L8"), ("I11", "H12")])
def test_a_jump_goes_straight_or_diagonally_costs_two_and_scores_one(over, to):
    match = play(battle("J10", over), jump(1, over, to))
    assert (where(match, 0, 1), where(match, 1, 1)) == (to, None)
    assert (points_left(match), counts(match)) == (5, [1, 0])


def test_jumps_can_be_chained():
    match = play(battle("J6", "J7 K9 M10"), jump(1, "J7", "J8"), jump(1, "K9", "L10"), jump(1, "M10", "N10"))
    assert (points_left(match), counts(match)) == (1, [3, 0])


def test_the_landing_is_the_empty_cell_straight_behind():
    match = battle("J10", "J11 J12")
    assert refusal(match, jump(1, "J11", "J12")) == refusal(match, jump(1, "J11", "J13")) == "bad_landing"
    assert refusal(battle("B10", "A10"), Jump(1, 180, 179)) == "bad_landing"


def test_only_enemy_ships_in_flight_can_be_jumped():
    match = battle("L17 L16", "")
    assert refusal(match, jump(1, "L16", "L15")) == refusal(match, jump(2, "K17", "J16")) == "not_a_target"


def test_the_run_up_is_paid_with_the_jump():
    assert points_left(play(battle("J5", "J11"), jump(1, "J11", "J12"))) == 0
    assert refusal(battle("J4", "J11"), jump(1, "J11", "J12")) == "too_far"
    assert offered(battle("J5", "J11"), Jump) == [jump(1, "J11", "J12")]


def test_a_jump_may_enter_a_rivals_zone_and_the_ship_may_attack_again_there():
    match = play(battle("L16", "L18 M19"), jump(1, "L18", "L19"))
    assert where(match, 0, 1) == "L19"
    assert counts(play(battle("L19", "L18"), jump(1, "L18", "L17"))) == [1, 0]


@pytest.mark.parametrize("card", [card for card in CARDS if card != "mina"])
def test_the_jumped_ship_falls_whatever_its_card_and_shows_it(card):
    match = play(battle("J10:asalto", f"J11:{card}"), jump(1, "J11", "J12"))
    assert (where(match, 0, 1), counts(match)) == ("J12", [1, 0])
    assert [event.card for event in told(match, ShipLost)] == [card]
    assert seen(match, 0, 1).face_down


@pytest.mark.parametrize("card", [card for card in CARDS if card != "perforador"])
def test_a_jumped_mina_takes_its_attacker_and_scores_for_its_owner(card):
    match = play(battle(f"J10:{card}", "J11:mina"), jump(1, "J11", "J12"))
    assert (where(match, 0, 1), where(match, 1, 1), counts(match)) == (None, None, [1, 1])
    assert [event.card for event in told(match, ShipLost)] == ["mina", card]


@pytest.mark.parametrize("card", CARDS)
def test_a_perforador_jumps_anything_and_shows_itself_only_against_a_mina(card):
    match = play(battle("J10:perforador", f"J11:{card}"), jump(1, "J11", "J12"))
    assert (where(match, 0, 1), counts(match)) == ("J12", [1, 0])
    assert [event.card for event in told(match, CardActed)] == ["perforador"] * (card == "mina")


def test_the_free_steps_of_an_interceptor_lost_to_a_mina_stay_free():
    match = play(battle("J8:interceptor", "J11:mina"), jump(1, "J11", "J12"))
    assert points_left(match) == 5
    assert play(match, EndTurn()).waiting_for == [1]


@pytest.mark.parametrize(
    ("players", "round", "truce"), [(5, 1, True), (5, 3, True), (5, 4, False), (8, 3, True), (4, 1, False)]
)
def test_with_five_or_more_factions_nobody_attacks_in_the_first_three_rounds(players, round, truce):
    match = battle("J10 J9", "J11 K12", *[""] * (players - 2), round=round)
    assert bool(offered(match, Attack)) is not truce
    for move in (jump(1, "J11", "J12"), flank(1, "K10 K11>J11 L11 L12>K12"), board(1, "J17")) * truce:
        assert refusal(match, move) == "truce"
