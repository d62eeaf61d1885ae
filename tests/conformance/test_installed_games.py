from functools import cache

import pytest

from astrolabio.conformance import CHECKS, Trial
from astrolabio.engine.registry import game_ids, load_game


@cache
def trial(name, size):
    game = load_game(name)
    if size == "fewest":
        return Trial(game, game.min_players, seed=1)
    if size == "most":
        return Trial(game, game.max_players, seed=2)
    return Trial(game, game.presets[-1].players, seed=3, options=game.presets[-1].options)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("size", ["fewest", "most", "preset"])
@pytest.mark.parametrize("name", game_ids())
def test_installed_game_conforms(name, size, check):
    check(trial(name, size))
