import pytest

from astrolabio import Match, Refusal
from astrolabio.engine import Dice
from astrolabio.engine.codec import clone
from astrolabio.games.spacefactions.content.grid import cell_at
from astrolabio.games.spacefactions.corrections import (
    PlaceShip,
    RemoveShip,
    SetCount,
    SetLastRound,
    SetReserves,
)
from astrolabio.games.spacefactions.events import Resigned
from astrolabio.games.spacefactions.moves import EndTurn
from astrolabio.games.spacefactions.screen.history import History
from astrolabio.games.spacefactions.screen.layout import Layout
from astrolabio.widgets import Page, screen_of
from tests.games.spacefactions.helpers import (
    BOTTOM_LARGE,
    CARDS,
    GAME,
    battle,
    board,
    counts,
    fly,
    play,
    points_left,
    position,
    seen,
    start,
    strip,
    told,
    where,
)

J10, J12 = cell_at("J10"), cell_at("J12")


def test_a_faction_that_resigns_cannot_win_whatever_its_count():
    state = position("J10", "C8")
    state.factions[0].count = 9
    match = start(state)
    match.resign(0)
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "last_faction")


def test_resigning_in_ones_own_turn_clears_the_pieces_unscored_and_hands_the_turn_on():
    match = play(battle("J10 K10", "", ""), fly(1, "J12"))
    match.resign(0)
    assert (match.waiting_for, counts(match), GAME.is_out(match.state, 0)) == ([1], [0, 0, 0], True)
    assert (match.view().factions[0].motherships, where(match, 0, 1)) == ((), None)
    assert told(match, Resigned)[0].ships[0].cell == J10
    with pytest.raises(Refusal, match="already out"):
        match.resign(0)


def test_resigning_frees_the_boarders_and_leaves_anothers_turn_as_it_was():
    match = battle("J16 J5", "", "C8 C12", "", motherships={2: BOTTOM_LARGE})
    play(match, board(1, "J17"), fly(2, "J6"))
    match.resign(2)
    assert where(play(match, fly(1, "K17")), 0, 2) == "J6"


def test_a_resignation_during_deployment_tells_no_position_and_holds_nobody_up():
    match = Match.new(GAME, 3, 1)
    while match.waiting_for != [2]:
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    match.play(2, match.hint(2))
    match.resign(2)
    assert told(match, Resigned) == [Resigned(2, (), ())]
    assert match.waiting_for in ([0], [1])


def test_the_master_sets_a_count_the_reserves_and_the_last_round():
    match = battle("J10", "C8")
    for correction in (SetCount(1, 5), SetReserves(1, 0), SetLastRound(4)):
        match.correct(correction)
    assert match.view().factions[1].reserves == 0
    assert play(match, fly(1, "J11"), EndTurn(), fly(1, "C9"), EndTurn()).outcome.winners == (1,)


def test_placing_a_ship_undoes_the_drafts_and_tells_its_card_to_its_owner_alone():
    match = play(battle("J10", "C8"), fly(1, "J12"))
    match.correct(PlaceShip(1, 2, J12, "mina"))
    assert (where(match, 0, 1), where(match, 1, 2), points_left(match)) == ("J10", "J12", 7)
    assert [seen(match, 1, 2, viewer).card for viewer in (0, 1)] == [None, "mina"]
    assert "Mine" not in " ".join(match.chronicle(0))


def test_removing_a_factions_last_ship_puts_it_out():
    state = position("J10 K10", "C8", spare=False)
    strip(state.factions[1])
    match = start(state)
    match.correct(RemoveShip(1, 1))
    assert (counts(match), match.outcome.reason) == ([0, 0], "last_faction")


@pytest.mark.parametrize(
    ("correction", "code"),
    [
        (PlaceShip(1, 1, J10), "cell_taken"),
        (PlaceShip(1, 1, 0), "no_such_cell"),
        (PlaceShip(1, 2, J12), "needs_a_card"),
        (PlaceShip(1, 2, J12, "mina"), "needs_a_card"),
        (PlaceShip(1, 1, J12, "ancla"), "needs_no_card"),
        (SetCount(2, 1), "no_such_seat"),
        (SetLastRound(3), "round_is_past"),
    ],
)
def test_a_refused_correction_changes_nothing(correction, code):
    match = play(battle("J10", "C8:mina"), fly(1, "J11"))
    before = clone(match.state)
    with pytest.raises(Refusal) as raised:
        match.correct(correction)
    assert (raised.value.code, match.state) == (code, before)


@pytest.mark.parametrize("seed", range(3))
def test_a_game_full_of_corrections_and_resignations_ends_and_can_be_stepped_back_to_its_start(seed):
    match, luck = Match.new(GAME, 4, seed, {"last_round": 15}), Dice(seed).draw("master")
    match.expire()
    match.expire()
    first = Layout.of(match.view())
    first.rewind([])
    while match.outcome is None:
        seat, ship, ticket = luck.between(0, 3), luck.die(), luck.die(100)
        cell = luck.pick(list(GAME.catalog.board.side_of))
        try:
            if ticket == 1:
                match.resign(seat)
            elif ticket < 6:
                match.correct(RemoveShip(seat, ship))
            elif ticket < 20:
                match.correct(PlaceShip(seat, ship, cell, luck.pick([None, luck.pick(CARDS)])))
        except Refusal:
            continue
        if match.outcome is None:
            assert GAME.view(GAME.redeal(match.state, seat, Dice(ticket)), seat) == match.view(seat)
            mover = match.waiting_for[0]
            assert match.choices(mover) == GAME.choices(clone(match.state), mover)
            play(match, match.hint(mover))
    page = Page.of_match(match, 0, "es", "turn=1")
    shown = History(page).layout()
    assert (shown.tokens, sorted(shown.hulls)) == (first.tokens, sorted(first.hulls))
    assert "sf-chart" in screen_of(GAME).board(page)
    assert all(match.chronicle(0, "es"))


def test_a_faction_that_resigned_ranks_last_whatever_its_count():
    state = position("J6 K6", "N10 N11", "F12 F13")
    state.factions[0].count, state.factions[2].count = 9, 1
    match = start(state)
    match.resign(0)
    match.correct(SetLastRound(4))
    assert play(match, fly(1, "M10"), EndTurn(), fly(1, "G12"), EndTurn()).outcome.ranks == (3, 2, 1)
