import pytest

from astrolabio import Match, Refusal
from astrolabio.engine import Outcome
from astrolabio.games.imperium import corrections
from astrolabio.games.imperium.moves import TakeBack
from tests.games.imperium.helpers import ANYWHERE, BLUFF, GAME, THRONE, Position, fight


def test_a_house_that_resigns_is_skipped_and_gives_up_all_that_others_compete_for():
    position = fight(5, 1, 0, 0).give(points=9, throne=5).give(2, throne=4).give(3, throne=4)
    position.board.alliances[THRONE], position.board.control["port_zenith"] = 0, 0
    position.match.resign(0)
    assert GAME.is_out(position.state, 0)
    assert (position.acting, position.board.alliances, position.board.control) == (1, {THRONE: 2}, {})
    position.reveal_all()
    assert [house.points for house in position.state.houses] == [0, 1, 1, 0]
    assert (position.hand().cards, position.house().agents, position.state.first) == ([], 0, 1)
    with pytest.raises(Refusal, match="not in play"):
        position.match.resign(0)


def test_the_last_house_left_wins():
    position = Position(2).give(points=9)
    position.match.resign(0)
    assert position.match.outcome == Outcome((1,), "resignation", ranks=(2, 1))


def test_leaders_are_still_chosen_when_the_chooser_resigns():
    match = Match.new("imperium", 3, 1)
    match.resign(match.waiting_for[0])
    for _ in range(2):
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    assert match.view().round == 1


def test_a_combat_goes_on_when_the_seat_that_it_waits_for_resigns():
    position = fight(3, 1, 0).deal(0, ANYWHERE, intrigues=[BLUFF]).reveal_all()
    position.match.resign(0)
    assert (position.house(1).points, len(position.board.conflicts)) == (1, 2)


def test_corrections_set_goods_troops_places_and_cards():
    position = Position()
    for correction in (
        corrections.SetGood(1, corrections.Good.SPICE, 7),
        corrections.SetTroops(1, 4, 5),
        corrections.GiveControl(1, "ochre_town"),
        corrections.GiveControl(2, "port_zenith"),
        corrections.FreePlace("port_zenith"),
        corrections.GiveCard(1, "spice_must_flow"),
    ):
        position.match.correct(correction)
    house = position.house(1)
    assert (house.spice, house.garrison, house.fighters, house.supply) == (7, 4, 5, 3)
    assert (house.discards, house.points, position.board.control) == (
        ("spice_must_flow",),
        0,
        {"ochre_town": 1},
    )


def test_corrected_influence_brings_its_point_and_its_alliance_and_no_bonus():
    position = Position()
    position.match.correct(corrections.SetInfluence(1, THRONE, 5))
    assert (position.house(1).points, position.house(1).garrison, position.board.alliances) == (
        2,
        3,
        {THRONE: 1},
    )
    position.match.correct(corrections.SetInfluence(1, THRONE, 1))
    assert (position.house(1).points, position.board.alliances) == (0, {})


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
    position = Position(2)
    before = position.match.view("master")
    with pytest.raises(Refusal, match=cause):
        position.match.correct(correction)
    assert position.match.view("master") == before


def test_a_take_back_cannot_undo_a_correction():
    position = Position().send("hidden_well")
    position.match.correct(corrections.SetGood(0, corrections.Good.WATER, 0))
    assert not position.choices(TakeBack)
