"""The search for the strongest design."""

import json
from random import Random

from typer.testing import CliRunner

from astrolabio.cli import build_app
from astrolabio.engine.study import Design
from astrolabio.lab.designs import Arena, ready_rates, strongest_design


class Builds:
    """Only the sword and, less, the shield help. The hat is there to mislead."""

    def ready_designs(self):
        return {"Knight": (2, 2, 1), "Fop": (0, 0, 5)}

    def random_design(self, luck):
        sword = luck.between(0, 5)
        shield = luck.between(0, 5 - sword)
        move = (sword, shield, 5 - sword - shield)
        return Design(move, dict(zip(("sword", "shield", "hat"), move, strict=True)))


class Lists(Arena):
    def duel(self, own, rival):
        self.duels += 1
        lead = 0.08 * (own[0] - rival[0]) + 0.01 * (own[1] - rival[1])
        return float(Random(self.duels).random() < 0.5 + lead)


def test_it_finds_the_design_that_was_made_the_strongest():
    assert strongest_design(Lists(Builds(), 1), 3_000).move == (5, 0, 0)


def test_ready_designs_are_measured_against_each_other():
    rates = ready_rates(Lists(Builds(), 1), 1_000)
    assert rates["Knight"].low < 0.68 < rates["Knight"].high
    assert round(rates["Knight"].value + rates["Fop"].value, 6) == 1


def test_the_command_measures_a_legal_race_and_the_ready_ones(tmp_path):
    (tmp_path / "two.toml").write_text(
        'remove = ["sages", "merchants", "swarm", "shadows", "corsairs", "hive"]'
    )
    arguments = ["designs", "imperios", "--search", "1", "--matches", "2", "--pack", str(tmp_path), "--json"]
    found = json.loads(CliRunner().invoke(build_app("designs"), arguments).stdout)
    assert (list(found["ready"]), len(found["strongest"]), found["duels"]) == (["Pioneers", "Horde"], 7, 9)


def test_a_game_with_no_designs_says_so():
    result = CliRunner().invoke(build_app("designs"), ["designs", "imperium"])
    assert (result.exit_code, "design nothing" in result.output) == (2, True)
