"""`ASTROLABIO_VARIANT_SEEDS=50` tries that many variants of each game."""

import os

import pytest

from astrolabio.conformance import CHECKS, Trial
from astrolabio.conformance.variants import random_variant
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.lab.trials import table_sizes
from astrolabio.variants.differences import differences
from astrolabio.web.pages.rendering import SITE_WORDS

SEEDS = range(int(os.environ.get("ASTROLABIO_VARIANT_SEEDS", "1")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", game_ids())
def test_a_random_variant_conforms(name, seed):
    original = load_game(name)
    game = random_variant(original, seed)
    assert len(differences(original.content, game.content, game.voice("es", shared=SITE_WORDS))) > 1
    sizes = sorted(table_sizes(game))
    trial = Trial(game, sizes[seed % len(sizes)], seed)
    # A variant may have too few roles, say, for the largest table.
    for check in (check for check in CHECKS if check.__name__ != "every_preset_can_be_opened"):
        check(trial)
