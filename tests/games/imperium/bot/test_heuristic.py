import pytest

from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Reveal, SendAgent
from astrolabio.lab.simulation import Job, simulate
from tests.games.imperium.helpers import ANYWHERE, FILLER, Position, fight


def test_the_heuristic_bot_beats_the_random_one():
    summary = simulate(Job(game="imperium", players=2, matches=30, bots=("heuristic", "random"), seed=1))
    assert summary.finished == 30
    assert summary.wins_by_bot["heuristic"] >= 27


def test_four_heuristic_bots_mostly_reach_ten_points():
    summary = simulate(Job(game="imperium", players=4, matches=10, bots=("heuristic",), seed=1))
    assert summary.endings["points"] > 5


def test_the_bot_goes_for_an_alliance_within_reach():
    assert Position().give(guild=3).match.hint(0) == SendAgent(ANYWHERE, "pilots_wharf")


def test_the_bot_buys_the_point_that_it_can_afford_in_the_last_round():
    position = Position().deal(0, *[FILLER] * 5).give(points=9).play(Reveal())
    assert position.match.hint(0).card == "spice_must_flow"


@pytest.mark.parametrize(("rival_troops", "sent"), [(1, 2), (9, 0)])
def test_the_bot_fights_when_it_can_win_and_keeps_its_troops_when_it_cannot(rival_troops, sent):
    position = fight(0, rival_troops, rival_troops).give(1, revealed=True).give(2, revealed=True)
    assert position.send("hidden_well").match.hint(0) == EndTurn(sent)


@pytest.mark.parametrize(("rival_troops", "move"), [(2, PlayIntrigue("sun_at_our_backs")), (8, EndTurn())])
def test_the_bot_spends_a_combat_intrigue_only_where_it_changes_the_result(rival_troops, move):
    position = fight(2, rival_troops, 0).deal(0, ANYWHERE, intrigues=["sun_at_our_backs"]).reveal_all()
    assert position.match.hint(0) == move


def test_the_bot_spends_two_spare_persuasion_on_the_reserve_while_its_deck_is_poor():
    position = Position().deal(0, FILLER, deck=["house_guard", "sand_trail"] * 4)
    position.board.row = ("dowager",) * 5
    assert position.play(Reveal()).match.hint(0) == Buy("arrakis_liaison")


@pytest.mark.parametrize(("intrigue", "sent"), [("armed_peace", 0), ("clean_record", 2)])
def test_in_the_last_round_the_bot_keeps_the_garrison_that_its_endgame_intrigue_needs(intrigue, sent):
    position = (
        fight(0, 1, 9, conflict="hostage_prince").give(1, revealed=True).give(2, revealed=True, points=9)
    )
    position.deal(0, ANYWHERE, intrigues=[intrigue]).give(garrison=4)
    assert position.send("hidden_well").match.hint(0) == EndTurn(sent)


@pytest.mark.parametrize(("intrigue", "buys"), [("desert_kin", True), ("clean_record", False)])
def test_the_bot_buys_the_card_that_completes_its_endgame_intrigue(intrigue, buys):
    position = Position().deal(0, FILLER, discards=["tracker"], intrigues=[intrigue]).give(1, points=9)
    assert (position.play(Reveal()).match.hint(0) == Buy("tracker")) is buys
