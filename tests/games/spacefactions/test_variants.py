"""What a variant can change: the effects of cards, the hand and the fleet."""

from pathlib import Path

import pytest

from astrolabio import Match
from astrolabio.engine import Dice
from astrolabio.games.spacefactions.events import Feat, MothershipLost, Scored, ShipLost
from astrolabio.games.spacefactions.game import SpaceFactions
from astrolabio.games.spacefactions.moves import Deploy, GiveCard, Ready, Slide, TakeBack
from astrolabio.games.spacefactions.terms import Direction
from astrolabio.lab.simulation import play_out
from astrolabio.widgets import screen_of
from tests.games.spacefactions.helpers import (
    BOTTOM_SMALL,
    GAME,
    battle,
    cells,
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
    start,
    strip,
    told,
    variant,
)

LIGHTHOUSE = Path(__file__).parents[3] / "examples" / "variants" / "spacefactions"
TRICKS = variant({"id": "corsario", "bounty": 2}, {"id": "senuelo", "decoy": True, "copies": 2})


def test_a_bounty_is_paid_for_each_ship_and_turns_its_card_face_up():
    match = play(battle("J7:corsario", "K8 I10", game=TRICKS), flank(1, "J8>K8 J9 J10>I10"))
    assert counts(match) == [6, 0]
    assert seen(match, 0, 1).card == "corsario"


def test_a_decoy_scores_nothing_and_so_gives_no_bounty_away():
    match = play(battle("J10:corsario", "J11:senuelo", game=TRICKS), jump(1, "J11", "J12"))
    assert counts(match) == [0, 0]
    assert (seen(match, 0, 1).card, seen(match, 0, 1).ruled_out) == (None, ())


def test_a_plain_capture_shows_that_its_ship_has_no_bounty():
    match = play(battle("J10:mina", "J11", game=TRICKS), jump(1, "J11", "J12"))
    assert seen(match, 0, 1).ruled_out == ("corsario",)


@pytest.mark.parametrize(
    ("fleet", "times"), [("J5 K5", 1), ("J5:senuelo K5", 1), ("J5:senuelo K5:senuelo", 0)]
)
def test_a_card_is_offered_once_while_a_copy_is_left(fleet, times):
    match = play(battle(fleet, "", game=TRICKS), launch(3, "L1"))
    assert offered(match, GiveCard).count(GiveCard("senuelo")) == times


def test_one_copy_that_falls_does_not_rule_out_the_other():
    match = play(battle("J10", "J11:senuelo C10:senuelo", game=TRICKS), jump(1, "J11", "J12"))
    assert seen(match, 1, 2).ruled_out == ()


def test_a_redeal_gives_no_card_more_often_than_the_hand_has_it():
    state = position("", "C8:senuelo C9:senuelo C10:mina C11:ancla", game=TRICKS)
    state.factions[1].ships[0].revealed = True
    dealt = [TRICKS.redeal(state, 0, Dice(seed)).factions[1].ships for seed in range(30)]
    assert {[ship.card for ship in ships].count("senuelo") for ships in dealt} == {1, 2}


def test_the_fleet_sets_the_points_and_the_costs():
    game = variant(fleet={"points": 5, "jump_cost": 1, "slide_cost": 3})
    match = battle("J10", "K11", game=game)
    assert refusal(match, fly(1, "J4")) == "too_far"
    assert points_left(play(match, Slide(Direction.EAST, cells("I1")[0]))) == 2
    assert points_left(play(match, TakeBack(), fly(6, "G5"))) == 1
    assert jump(1, "K11", "L12") in match.choices(0)
    assert points_left(play(match, jump(1, "K11", "L12"))) == 0


@pytest.mark.parametrize(("ships", "aboard"), [(2, [1, 1]), (3, [2, 1]), (5, [3, 2])])
def test_a_smaller_fleet_is_shared_between_two_small_motherships(ships, aboard):
    match = Match.new(variant(fleet={"ships": ships}), 2, 1)
    for move in (*(Deploy(cells(hull)) for hull in BOTTOM_SMALL), Ready()):
        match.play(1, move)
    faction = match.state.factions[1]
    assert [len(faction.docked_in(hull)) for hull in faction.motherships] == aboard


def test_the_bot_goes_for_the_ship_that_is_no_decoy():
    state = position("J10", "G10:senuelo O10:escudo", game=TRICKS)
    strip(state.factions[0])
    strip(state.factions[1])
    for ship in state.factions[1].ships[:2]:
        ship.revealed = True
    assert start(state, game=TRICKS).hint(0).over == cells("O10")[0]


def test_the_workshop_draws_a_card_from_its_effects_with_her_text_as_text():
    game = variant({"id": "x", "text": {"es": "<b>¡Al abordaje!</b>"}, "extra_steps": 1, "bounty": 3})
    html = screen_of(game).draw_entry("cards", game.content.cards[-1], game, game.voice("es"))
    assert "Cada turno da 1 paso gratis. Cada nave que derriba al atacar te da 3 puntos más." in html
    assert "&lt;b&gt;¡Al abordaje!" in html


def centre_over_captures(game):
    centre = captures = 0
    for seed in range(4):
        match = Match.new(game, 2, seed)
        play_out(match, ["heuristic"] * 2)
        centre += sum(event.points for event in told(match, Scored) if event.feat is Feat.CENTRE)
        captures += sum(event.points for event in told(match, ShipLost | MothershipLost))
    return centre / captures


def test_the_lighthouse_is_won_at_the_centre_and_the_game_itself_by_captures():
    assert centre_over_captures(SpaceFactions(GAME.load_content(LIGHTHOUSE))) > 1 > centre_over_captures(GAME)


@pytest.mark.parametrize("rows", [GAME.content.board.rows, ("1x", "." * 30)], ids=["ours", "half typed"])
def test_the_workshop_draws_the_board_even_while_it_is_wrong(rows):
    game = variant(board={"rows": rows})
    html = screen_of(game).draw_section("board", None, game, game.voice("es"))
    assert html.count("sf-tiles held") == 8
