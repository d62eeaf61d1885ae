import pytest

from astrolabio import Match, Refusal
from astrolabio.engine import Outcome
from astrolabio.games.imperium import corrections
from astrolabio.games.imperium.moves import TakeBack
from tests.games.imperium.helpers import ANYWHERE, BLUFF, GAME, THRONE, Table, fight


def test_a_house_that_resigns_is_skipped_and_gives_up_all_that_others_compete_for():
    table = fight(5, 1, 0, 0).give(points=9, throne=5).give(2, throne=4).give(3, throne=4)
    table.board.alliances[THRONE], table.board.control["port_zenith"] = 0, 0
    table.match.resign(0)
    assert GAME.is_out(table.state, 0)
    assert (table.acting, table.board.alliances, table.board.control) == (1, {THRONE: 2}, {})
    table.reveal_all()
    assert [house.points for house in table.state.houses] == [0, 1, 1, 0]
    assert (table.hand().cards, table.house().agents, table.state.first) == ([], 0, 1)
    with pytest.raises(Refusal, match="not in play"):
        table.match.resign(0)


def test_the_last_house_left_wins():
    table = Table(2).give(points=9)
    table.match.resign(0)
    assert table.match.outcome == Outcome((1,), "resignation")


def test_leaders_are_still_chosen_when_the_chooser_resigns():
    match = Match.new("imperium", 3, 1)
    match.resign(match.waiting_for[0])
    for _ in range(2):
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    assert match.view().round == 1


def test_a_combat_goes_on_when_the_seat_that_it_waits_for_resigns():
    table = fight(3, 1, 0).deal(0, ANYWHERE, intrigues=[BLUFF]).reveal_all()
    table.match.resign(0)
    assert (table.house(1).points, len(table.board.conflicts)) == (1, 2)


def test_corrections_set_goods_troops_places_and_cards():
    table = Table()
    for correction in (
        corrections.SetGood(1, corrections.Good.SPICE, 7),
        corrections.SetTroops(1, 4, 5),
        corrections.GiveControl(1, "ochre_town"),
        corrections.GiveControl(2, "port_zenith"),
        corrections.FreePlace("port_zenith"),
        corrections.GiveCard(1, "spice_must_flow"),
    ):
        table.match.correct(correction)
    house = table.house(1)
    assert (house.spice, house.garrison, house.fighters, house.supply) == (7, 4, 5, 3)
    assert (house.discards, house.points, table.board.control) == (("spice_must_flow",), 0, {"ochre_town": 1})


def test_corrected_influence_brings_its_point_and_its_alliance_and_no_bonus():
    table = Table()
    table.match.correct(corrections.SetInfluence(1, THRONE, 5))
    assert (table.house(1).points, table.house(1).garrison, table.board.alliances) == (2, 3, {THRONE: 1})
    table.match.correct(corrections.SetInfluence(1, THRONE, 1))
    assert (table.house(1).points, table.board.alliances) == (0, {})


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        (corrections.SetTroops(0, 7, 6), "12 troops"),
        (corrections.SetTroops(2, 1, 1), "not in play"),
        (corrections.SetGood(-1, corrections.Good.WATER, 1), "not in play"),
        (corrections.GiveControl(0, "rostrum"), "Port Zenith"),
        (corrections.GiveCard(0, "sapper"), "not for sale"),
    ],
)
def test_an_impossible_correction_is_refused_and_changes_nothing(correction, cause):
    table = Table(2)
    before = table.match.view("master")
    with pytest.raises(Refusal, match=cause):
        table.match.correct(correction)
    assert table.match.view("master") == before


def test_a_take_back_cannot_undo_a_correction():
    table = Table().send("hidden_well")
    table.match.correct(corrections.SetGood(0, corrections.Good.WATER, 0))
    assert not table.choices(TakeBack)
