"""Races, maps and content."""

import gzip
import json
from itertools import combinations
from pathlib import Path

import pytest

from astrolabio import Match, Refusal
from astrolabio.engine import ContentError
from astrolabio.engine.formats.stored import upgraded
from astrolabio.games.imperios.content.types import Price
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.moves import ChooseRace, Commerce, DesignRace, Ready
from astrolabio.games.imperios.rules.galaxy.generation import worth
from astrolabio.games.imperios.rules.galaxy.planets import distance
from astrolabio.games.imperios.terms import Levels
from tests.games.imperios.helpers import CONTENT, GAME, money

RELEASED = Path(__file__).parents[3] / "released/1/imperios.json.gz"


def test_the_first_turn_opens_with_its_own_growth_and_income():
    match = Match.new(GAME, 2, 1)
    home = match.state.planets[match.state.planets_of(0)[0]]
    assert (home.size, home.habitability, home.resources, home.population, money(match.state)) == (
        6,
        0,
        1,
        {0: 3},
        [3, 3],
    )
    match.play(0, DesignRace(Levels(adaptabilidad=1, comercio=1), "Pulpos", "Ocho"))
    match.play(1, ChooseRace("warriors"))
    assert (match.prompt.id, home.population, money(match.state)) == ("orders-1", {0: 5}, [6, 5])
    assert (match.view().empires[0].name, match.view(0).ledger.leader) == ("Pulpos", "Ocho")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (DesignRace(Levels(ciencia=4, flota=-2)), "attribute_range"),
        (DesignRace(Levels(ciencia=3, comercio=2, flota=-3)), "attribute_range"),
        (DesignRace(Levels(ciencia=3)), "race_points"),
        (DesignRace(Levels(ciencia=1)), "race_points"),
        (DesignRace(Levels(combate=2, flota=2, ciencia=-2)), "too_warlike"),
        (ChooseRace("elves"), "no_such_race"),
        (ChooseRace("hive", "Fine", "x" * 40), "bad_name"),
        (Commerce(0), "race_first"),
        (Ready(), "race_first"),
    ],
)
def test_by_the_book_a_race_spreads_two_points_within_the_limits(refused, move, code):
    assert refused(Match.new(GAME, 2, 1, {"balanced": False}).state, 0, move) == code


def test_a_priced_race_keeps_to_its_budget(refused):
    match = Match.new(GAME, 2, 1)
    once_the_best = Levels(ciencia=3, adaptabilidad=2, comercio=1, espionaje=-2, organizacion=-2)
    assert refused(match.state, 0, DesignRace(once_the_best)) == "over_budget"
    assert (
        refused(match.state, 0, DesignRace(Levels(adaptabilidad=1, ciencia=1, espionaje=1))) == "over_budget"
    )
    match.play(0, DesignRace(Levels(flota=1)))
    assert match.view(0).ledger.attributes == Levels(flota=1)


def test_each_level_costs_more_than_the_last():
    assert [Price(first=10, rise=2, refund=7).of(level) for level in range(-2, 4)] == [-14, -7, 0, 10, 22, 36]


@pytest.mark.parametrize("balanced", [True, False])
def test_every_ready_race_could_be_designed(balanced):
    content = CONTENT.as_played(balanced)
    assert [race.id for race in content.races if content.race_limits.fault_in(race.attributes)] == []


def test_by_the_book_the_galaxy_is_that_of_release_1():
    released = json.loads(gzip.decompress(RELEASED.read_bytes()))
    stored = upgraded(GAME, "content", released["content"], 1)
    for seed in range(5):
        now, then = (Match.new(game, 4, seed, {"balanced": False}) for game in (GAME, Imperios(stored)))
        now.expire()
        then.expire()
        assert now.state == then.state


def test_whoever_misses_the_design_phase_gets_a_ready_race():
    match = Match.new(GAME, 2, 1)
    match.expire()
    assert match.view(0).ledger.attributes in [race.attributes for race in CONTENT.races]


def test_there_cannot_be_more_factions_than_empires():
    with pytest.raises(Refusal, match="cannot make 3 factions"):
        Match.new(GAME, 2, options={"factions": 3})


def test_there_are_enough_races_types_and_traits():
    assert len(CONTENT.races) >= 6
    assert min(len(CONTENT.kinds), len(CONTENT.traits)) >= 8


@pytest.mark.parametrize("empires", range(2, 13))
def test_maps_are_connected_and_fair_with_homes_far_apart(empires):
    for seed in range(8):
        planets = Match.new(GAME, empires, seed).state.planets
        homes = [planet for planet in planets if planet.home_of is not None]
        assert len({(p.x, p.y) for p in planets}) == len({p.name for p in planets}) == 5 * empires
        assert sorted(home.owner for home in homes) == list(range(empires))
        assert min(distance(*pair) for pair in combinations(homes, 2)) >= 11
        reached = [planets[0]]
        for planet in reached:
            reached += [other for other in planets if distance(planet, other) <= 10 and other not in reached]
        assert len(reached) == len(planets)
        worths = []
        for home in homes:
            rivals = [other for other in homes if other is not home]
            near = [
                p
                for p in planets
                if p is not home and all(distance(p, r) > distance(p, home) + 2 for r in rivals)
            ]
            assert len(near) == 3
            worths.append(sum(worth(planet, CONTENT) for planet in near))
        assert max(worths) - min(worths) <= 2


def test_the_map_comes_from_the_seed():
    one, same, other = (Match.new(GAME, 4, seed).state.planets for seed in (1, 1, 2))
    assert one == same != other


RACE = """
[[races]]
id = "{}"
name = {{ es = "A", en = "A" }}
help = {{ es = "B", en = "B" }}
attributes = {{ flota = {} }}
"""


def test_a_pack_replaces_by_id_and_adds(tmp_path):
    (tmp_path / "mine.toml").write_text(RACE.format("hive", 2) + RACE.format("elves", 2))
    content = Imperios.load_content(tmp_path)
    assert (content.race["hive"].attributes, len(content.races)) == (Levels(flota=2), len(CONTENT.races) + 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RACE.format("elves", '"x"'), "elves: Expected `int`"),
        ("distance = [{ up_to = 4, cost = 1, difficulty = 0 }]", "end at 10"),
        ("rases = []", "unknown field `rases`"),
    ],
)
def test_a_wrong_pack_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(ContentError, match=f"mine.toml: .*{cause}"):
        Imperios.load_content(tmp_path)
