import pytest

from astrolabio import Match
from astrolabio.engine import Sight
from astrolabio.games.spacefactions.content.grid import cell_at, distance
from astrolabio.games.spacefactions.events import Flew, Slid
from astrolabio.games.spacefactions.moves import BoardSlot, EndTurn, Flank, Jump
from astrolabio.games.spacefactions.rules.scoring import holder
from astrolabio.lab.simulation import play_out
from tests.games.spacefactions.helpers import (
    GAME,
    battle,
    board,
    counts,
    fly,
    offered,
    play,
    position,
    start,
    strip,
)


def bots_turn(match):
    while match.waiting_for == [0]:
        match.play(0, match.hint(0))
    return match


def test_the_bot_takes_a_ship_that_is_left_in_reach():
    assert counts(bots_turn(battle("J6", "J11"))) == [1, 0]


def test_the_bot_prefers_a_zigzag_to_a_single_jump():
    move = battle("J7:perforador", "K8 I10 K12").hint(0)
    assert isinstance(move, Flank)
    assert len(move.targets) == 3


def test_the_bot_does_not_flank_an_ancla_that_it_has_seen():
    state = position("J7:asalto", "K8:ancla I10")
    state.factions[1].ships[0].revealed = True
    assert isinstance(start(state).hint(0), Jump)


def test_the_bot_boards_when_it_can_sink_a_mothership():
    assert isinstance(battle("J12:asalto", "C8 C12").hint(0), BoardSlot)


def test_the_bot_does_not_advance_into_a_jump():
    state = position("J4 K4", "J15 K15")
    strip(state.factions[0])
    state.turn.roll = (3, 4)
    assert offered(bots_turn(start(state)), Jump | Flank) == []


def test_the_bot_flees_a_threat_that_it_cannot_strike_first():
    state = position("J8", "J14 C10", spare=False)
    strip(state.factions[0])
    state.turn.roll = (1, 2)
    assert offered(bots_turn(start(state)), Jump | Flank) == []


def test_the_bot_shuts_the_way_to_its_mothership():
    state = position("N2 O3", "H10 C12", motherships={0: ("G3 H3 I3", "K1 L1 M1")})
    state.turn.roll = (1, 2)
    assert offered(play(start(state), fly(1, "N3"), EndTurn()), BoardSlot)
    assert offered(bots_turn(start(state)), BoardSlot) == []


@pytest.mark.parametrize("seed", range(4))
def test_the_bot_beats_the_random_one(seed):
    match = Match.new(GAME, 2, seed)
    play_out(match, ["heuristic", "random"] if seed % 2 == 0 else ["random", "heuristic"])
    assert match.outcome.winners == (seed % 2,)


def test_a_hint_gives_a_whole_flight():
    state = position("J4", "G19", spare=False)
    strip(state.factions[0])
    state.turn.roll = (1, 3)
    assert distance(start(state).hint(0).to, cell_at("J4")) == 4


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (2, 2), (2, 3), (5, 3)])
def test_no_hint_takes_a_piece_back_to_where_it_has_been_that_turn(players, seed):
    match = Match.new(GAME, players, seed, options={"last_round": 25})
    while match.outcome is None:
        seat = match.waiting_for[0]
        match.play(seat, match.hint(seat))
        if turn := match.view(seat).turn:
            left = [(draft.ship, draft.path[0]) for draft in turn.drafts if isinstance(draft, Flew)]
            assert not any(match.state.factions[seat].ships[ship - 1].cell == cell for ship, cell in left)
            hulls = match.state.factions[seat].motherships
            assert not any(draft.before in hulls for draft in turn.drafts if isinstance(draft, Slid))


def reason(match, move=None):
    sight = Sight(GAME, match.state, 0, "hint", 0)
    return GAME.reason_for(sight, move or match.hint(0))


def test_the_bot_takes_an_empty_centre_and_says_so():
    state = position("J5 K5", "G19 M19", options={"centre_scores": True})
    state.turn.roll = (1, 2)
    assert reason(start(state)).code == "hold_centre"
    assert holder(GAME.catalog, bots_turn(start(state)).state) == 0


@pytest.mark.parametrize(
    ("own", "rival", "move", "code"),
    [
        ("J8", "J14 C12", fly(1, "J3"), "escape"),
        ("J4", "G19 M19", fly(1, "J5"), "to_prize"),
        ("J5", "G19 M19", fly(1, "J4"), "must_spend"),
        ("J12", "C8 C12", board(1, "I17"), "first_boarder"),
    ],
)
def test_a_hint_s_reason_is_what_the_move_does(own, rival, move, code):
    assert reason(battle(own, rival), move).code == code


def test_a_hint_to_sink_a_mothership_gives_what_it_scores():
    cause = reason(battle("J12:asalto", "C8 C12"))
    assert (cause.code, cause.facts) == ("sinks", {"points": 4 + 4})
