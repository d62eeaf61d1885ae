import random
from contextlib import suppress

import pytest

from astrolabio import Match, Refusal
from astrolabio.games.imperium import corrections
from astrolabio.games.imperium.terms import FACTIONS
from tests.games.imperium.helpers import CATALOG, assert_conserved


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
