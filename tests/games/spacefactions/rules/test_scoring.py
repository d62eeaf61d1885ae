"""The house rules of the count. The centre is the cells within three steps of J10."""

import pytest

from astrolabio import Match
from astrolabio.games.spacefactions.events import CardActed, Feat, Scored
from astrolabio.games.spacefactions.moves import Deploy, EndTurn, Ready
from tests.games.spacefactions.helpers import (
    BOTTOM_SMALL,
    GAME,
    TOP_LARGE,
    battle,
    cells,
    counts,
    fly,
    jump,
    play,
    position,
    seen,
    start,
    strip,
    told,
    variant,
)

CENTRE = {"centre_scores": True}
BEACONS = variant({"id": "baliza", "presence": 3})


def hand_over(match):
    """Seat 0 steps its first ship along the top, and so seat 1's turn begins."""
    return play(match, fly(1, "H3"), EndTurn())


@pytest.mark.parametrize(
    ("own", "rival", "scored"),
    [
        ("G3", "J13", 1),
        ("G3", "J14", 0),
        ("G3 J7", "J13", 0),
        ("G3 J7", "J13 M10", 1),
        ("G3 J7 G10", "J13", 0),
    ],
)
def test_a_turn_that_begins_with_most_ships_in_the_centre_scores(own, rival, scored):
    assert counts(hand_over(battle(own, rival, options=CENTRE))) == [0, scored]


def test_entering_the_centre_scores_only_after_the_rivals_have_had_a_turn():
    match = play(battle("J6", "C10", options=CENTRE), fly(1, "J7"), EndTurn())
    assert counts(match) == [0, 0]
    assert counts(play(match, fly(1, "C11"), EndTurn())) == [1, 0]


@pytest.mark.parametrize("options", [{}, {**CENTRE, "truce_rounds": 4}])
def test_the_centre_scores_neither_with_the_option_off_nor_in_a_truce(options):
    assert counts(hand_over(battle("G3", "J13", options=options))) == [0, 0]


def test_a_score_at_the_centre_ends_a_calm():
    state = position("G3", "J13", options={**CENTRE, "quiet_rounds": 2})
    state.eventful_round = 2
    assert play(hand_over(start(state)), fly(1, "J12"), EndTurn()).outcome is None


def test_the_game_ends_with_the_round_in_which_the_centre_runs_out():
    game = variant(count={"centre": 3, "centre_total": 2})
    match = hand_over(battle("G3", "J13", options=CENTRE, game=game))
    assert (counts(match), match.outcome) == ([0, 2], None)
    play(match, fly(1, "J12"), EndTurn())
    assert (match.outcome.reason, match.outcome.winners) == ("centre", (1,))


@pytest.mark.parametrize(
    ("own", "rival", "scored", "shown"),
    [
        ("G3 J7 G10", "J13:baliza", 1, [1]),
        ("G3", "J13:baliza", 1, []),
        ("G3 J7:baliza", "J13 M10", 0, [0]),
        ("G3 J7:baliza", "J13", 0, []),
    ],
)
def test_a_card_that_counts_as_several_ships_shows_only_if_it_changes_the_score(own, rival, scored, shown):
    match = hand_over(battle(own, rival, options=CENTRE, game=BEACONS))
    assert counts(match) == [0, scored]
    assert [event.seat for event in told(match, CardActed)] == shown
    assert (seen(match, 1, 1).card == "baliza") == (shown == [1])


@pytest.mark.parametrize(("scores", "winner"), [(True, 0), (False, 1)])
def test_the_last_faction_left_scores(scores, winner):
    state = position("J10 G1", "J11", spare=False, options={"last_faction_scores": scores})
    strip(state.factions[1])
    state.factions[1].count = 6
    assert play(start(state), jump(1, "J11", "J12")).outcome.winners == (winner,)


@pytest.mark.parametrize("preset", ["duel", "by_the_book"])
def test_small_motherships_and_the_second_player_get_head_starts_once_the_fleets_are_shown(preset):
    match = Match.new(GAME, preset=preset)
    for seat, hulls in ((1, BOTTOM_SMALL), (0, TOP_LARGE)):
        assert counts(match) == [0, 0]
        for move in (*(Deploy(cells(hull)) for hull in hulls), Ready()):
            match.play(seat, move)
    starts = [Scored(1, Feat.HEAD_START, 2), Scored(1 - match.waiting_for[0], Feat.SECOND_PLAYER, 3)]
    assert told(match, Scored) == (starts if preset == "duel" else [])
