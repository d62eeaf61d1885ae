import random
from contextlib import suppress

import pytest

from astrolabio import Match, Refusal
from astrolabio.games.imperium import corrections
from astrolabio.games.imperium.content.vocabulary import FACTIONS
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Reveal, SendAgent
from astrolabio.lab.simulation import Job, simulate
from tests.games.imperium.helpers import ANYWHERE, CATALOG, FILLER, Table, assert_conserved, fight


def assert_alliances_are_fair(state):
    if any(step.ask == "heir" for step in state.turn.steps):
        return
    for faction in FACTIONS:
        best = max(house.influence[faction] for house in state.houses)
        holder = state.board.alliances.get(faction)
        assert holder is None if best < 4 else state.houses[holder].influence[faction] == best


def play_anything(match, luck):
    """Take-backs and toggles included, and with the bot's help, so that games get somewhere."""
    seat = luck.choice(match.prompt.must * 6 + match.prompt.may)
    match.play(seat, match.hint(seat) if luck.random() < 0.4 else luck.choice(match.choices(seat)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cards_and_troops_are_conserved_through_random_play(players):
    for seed in range(8):
        match, luck = Match.new("imperium", players, seed), random.Random(seed)
        while match.outcome is None:
            play_anything(match, luck)
            assert_conserved(match.state)
            assert_alliances_are_fair(match.state)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_survives_resignations_and_corrections_at_any_moment(players):
    for seed in range(10):
        match, luck = Match.new("imperium", players, seed), random.Random(seed)
        while match.outcome is None:
            seat, ticket = luck.randrange(-1, players + 1), luck.random()
            correction = luck.choice(
                [
                    corrections.SetInfluence(seat, luck.choice(FACTIONS), luck.randrange(7)),
                    corrections.SetTroops(seat, luck.randrange(8), luck.randrange(8)),
                    corrections.GiveCard(seat, luck.choice(list(CATALOG.cards))),
                    corrections.GiveControl(seat, luck.choice(list(CATALOG.spaces))),
                ]
            )
            if ticket > 0.15:
                play_anything(match, luck)
            else:
                with suppress(Refusal):
                    match.resign(seat) if ticket < 0.012 else match.correct(correction)
            assert_conserved(match.state)
            assert_alliances_are_fair(match.state)
            assert not any(match.game.is_out(match.state, seat) for seat in match.waiting_for)
        assert match.chronicle("master", "es")


def test_the_heuristic_bot_beats_the_random_one():
    summary = simulate(Job(game="imperium", players=2, matches=30, bots=("heuristic", "random"), seed=1))
    assert summary.finished == 30
    assert summary.wins_by_bot["heuristic"] >= 27


def test_four_heuristic_bots_mostly_reach_ten_points():
    summary = simulate(Job(game="imperium", players=4, matches=10, bots=("heuristic",), seed=1))
    assert summary.endings["points"] > 5


def test_the_bot_goes_for_an_alliance_within_reach():
    assert Table().give(guild=3).match.hint(0) == SendAgent(ANYWHERE, "pilots_wharf")


def test_the_bot_buys_the_point_that_it_can_afford_in_the_last_round():
    table = Table().deal(0, *[FILLER] * 5).give(points=9).play(Reveal())
    assert table.match.hint(0).card == "spice_must_flow"


@pytest.mark.parametrize(("rival_troops", "sent"), [(1, 2), (9, 0)])
def test_the_bot_fights_when_it_can_win_and_keeps_its_troops_when_it_cannot(rival_troops, sent):
    table = fight(0, rival_troops, rival_troops).give(1, revealed=True).give(2, revealed=True)
    assert table.send("hidden_well").match.hint(0) == EndTurn(sent)


@pytest.mark.parametrize(("rival_troops", "move"), [(2, PlayIntrigue("sun_at_our_backs")), (8, EndTurn())])
def test_the_bot_spends_a_combat_intrigue_only_where_it_changes_the_result(rival_troops, move):
    table = fight(2, rival_troops, 0).deal(0, ANYWHERE, intrigues=["sun_at_our_backs"]).reveal_all()
    assert table.match.hint(0) == move


def test_the_bot_spends_two_spare_persuasion_on_the_reserve_while_its_deck_is_poor():
    table = Table().deal(0, FILLER, deck=["house_guard", "sand_trail"] * 4)
    table.board.row = ("dowager",) * 5
    assert table.play(Reveal()).match.hint(0) == Buy("arrakis_liaison")


@pytest.mark.parametrize(("intrigue", "sent"), [("armed_peace", 0), ("clean_record", 2)])
def test_in_the_last_round_the_bot_keeps_the_garrison_that_its_endgame_intrigue_needs(intrigue, sent):
    table = fight(0, 1, 9, conflict="hostage_prince").give(1, revealed=True).give(2, revealed=True, points=9)
    table.deal(0, ANYWHERE, intrigues=[intrigue]).give(garrison=4)
    assert table.send("hidden_well").match.hint(0) == EndTurn(sent)


@pytest.mark.parametrize(("intrigue", "buys"), [("desert_kin", True), ("clean_record", False)])
def test_the_bot_buys_the_card_that_completes_its_endgame_intrigue(intrigue, buys):
    table = Table().deal(0, FILLER, discards=["tracker"], intrigues=[intrigue]).give(1, points=9)
    assert (table.play(Reveal()).match.hint(0) == Buy("tracker")) is buys
