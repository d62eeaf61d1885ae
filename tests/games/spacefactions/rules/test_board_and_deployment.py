from collections import Counter

import pytest

from astrolabio import Match
from astrolabio.engine import SuppliedRoll
from astrolabio.games.spacefactions.content.grid import CENTRE, ROW, cell_at, cell_name
from astrolabio.games.spacefactions.events import Deployed, RolledToStart, TimeRanOut
from astrolabio.games.spacefactions.moves import Deploy, EndTurn, Ready, TakeBack
from tests.games.spacefactions.helpers import GAME, battle, cells, fly, offered, play, refusal, told, where

LARGE = Deploy(cells("I1 J1 K1 I2 J2 K2"))


def new(players=2, dice=()):
    return Match.new(GAME, players, 1, dice=dice)


def test_the_board_is_an_octagon_of_301_cells_in_eight_zones_of_21_and_a_common_sector_of_133():
    side_of = GAME.catalog.board.side_of
    span = range(-9, 10)
    assert set(side_of) == {CENTRE + y * ROW + x for x in span for y in span if abs(x) + abs(y) <= 13}
    assert Counter(side_of.values()) == {0: 133} | dict.fromkeys(range(1, 9), 21)


def test_the_sides_run_clockwise_from_the_top():
    inner_cells = cells("J3 N6 Q10 N14 J17 F14 C10 F6")
    assert [GAME.catalog.board.side_of[cell] for cell in inner_cells] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert cell_name(CENTRE) == "J10"


@pytest.mark.parametrize(("players", "sides"), [(2, [1, 5]), (4, [1, 3, 5, 7]), (8, [*range(1, 9)])])
def test_two_factions_sit_opposite_and_four_on_the_odd_sides(players, sides):
    assert [faction.side for faction in new(players).view().factions] == sides


@pytest.mark.parametrize("players", [3, 5, 6, 7])
def test_other_counts_are_spread_as_evenly_as_they_go(players):
    sides = [faction.side for faction in new(players).view().factions]
    gaps = {after - before for before, after in zip(sides, [*sides[1:], sides[0] + 8], strict=True)}
    assert gaps == {8 // players, 8 // players + 1}


def test_a_mothership_lies_either_way_round_anywhere_in_its_zone():
    # In a zone of 7×3: 5×2 + 6×1 places for the large one, and 5×3 + 7×1 for a small one.
    assert Counter(len(move.cells) for move in offered(new(), Deploy)) == {6: 16, 3: 22}


@pytest.mark.parametrize("names", ["I3 I4 I5", "I17 J17 K17", "G1 H1 H2", "G1 H1", "G1 G1 G1", ""])
def test_a_mothership_outside_its_zone_or_of_another_shape_is_refused(names):
    assert refusal(new(), Deploy(cells(names))) == "bad_berth"


def test_a_faction_has_one_large_mothership_or_two_small_ones():
    assert refusal(play(new(), LARGE), Deploy(cells("G3 H3 I3"))) == "already_deployed"
    match = play(new(), Deploy(cells("G3 H3 I3")))
    assert refusal(match, Ready()) == "deploy_first"
    assert refusal(match, LARGE) == "second_must_be_small"
    assert refusal(match, Deploy(cells("I1 I2 I3"))) == "bad_berth"
    play(match, Deploy(cells("M1 M2 M3")), Ready())
    assert match.waiting_for == [1]


def test_the_player_chooses_which_number_goes_on_each_slot():
    match = play(new(), Deploy(cells("G3 H3 I3"), (6, 2, 4)))
    assert refusal(match, Deploy(cells("M1 M2 M3"), (1, 2, 3))) == "bad_numbers"
    play(match, Deploy(cells("M1 M2 M3")))
    assert [where(match, 0, number) for number in range(1, 7)] == ["M1", "H3", "M2", "I3", "M3", "G3"]


def test_deployments_stay_secret_until_the_last_is_sealed():
    match = play(new(), LARGE, Ready())
    for viewer in (1, "spectator"):
        assert match.view(viewer).factions[0].motherships == ()
        assert where(match, 0, 1, viewer) is None
        assert match.events(viewer) == []
    play(match, Deploy(cells("I17 J17 K17 I18 J18 K18")), Ready())
    assert match.view(1).factions[0].motherships == (LARGE.cells,)
    assert len(told(match, Deployed)) == 2


def test_a_sealed_deployment_can_be_reopened_while_others_are_still_at_it():
    match = play(new(), LARGE, Ready())
    match.play(0, TakeBack())
    assert match.waiting_for == [0, 1]
    match.play(0, TakeBack())
    assert match.view(0).factions[0].motherships == ()
    assert refusal(match, TakeBack()) == "nothing_to_take_back"


def test_the_highest_roll_starts_and_only_those_tied_for_it_roll_again():
    rolls = {(0, 0): (6, 5), (1, 0): (1, 2), (2, 0): (5, 6), (0, 1): (1, 1), (2, 1): (2, 1)}
    dice = [
        SuppliedRoll(phase="deployment-1", purpose="start", seat=seat, nth=nth, values=values)
        for (seat, nth), values in rolls.items()
    ]
    match = new(3, dice)
    match.expire()
    assert [(roll.seat, roll.total) for roll in told(match, RolledToStart)] == [
        (0, 11), (1, 3), (2, 11), (0, 2), (2, 3),
    ]  # fmt: skip
    order = []
    for _ in range(4):
        order.append((match.view().round, *match.waiting_for))
        match.expire()
    assert order == [(1, 2), (1, 0), (1, 1), (2, 2)]


def test_a_bot_finishes_a_deployment_that_ran_out_of_time_and_keeps_what_was_placed():
    match = play(new(), Deploy(cells("G3 H3 I3")))
    match.expire()
    assert [event.seat for event in told(match, TimeRanOut)] == [0, 1]
    assert match.view().factions[0].motherships[0] == cells("G3 H3 I3")
    assert (match.prompt.id, match.prompt.stand_ins) == ("turn-1", ())


def test_each_phase_refuses_the_moves_of_the_other():
    assert refusal(new(), EndTurn()) == "deploy_first"
    assert refusal(battle("J10", ""), LARGE) == "deployment_over"


def test_a_bot_plays_a_missed_turn_from_where_it_was_left():
    match = play(battle("J6", ""), fly(1, "J7"))
    match.expire()
    assert match.waiting_for == [1]
    assert match.prompt.stand_ins == ()
    assert match.events()[1].event.path[:2] == (cell_at("J6"), cell_at("J7"))
