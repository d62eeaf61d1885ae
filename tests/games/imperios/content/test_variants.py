"""Drawn galaxies, and what else a variant can change."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from astrolabio import Match, Refusal
from astrolabio.engine.content import word_cause
from astrolabio.games.imperios.content.types import Place
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.moves import Levy
from astrolabio.games.imperios.screen import ImperiosScreen
from astrolabio.games.imperios.text.traits import help_of
from astrolabio.lab.simulation import play_out
from tests.games.imperios.helpers import ARRECIFE, CONTENT, NIDO, TRIKK, resolve

GLASS_HEART = Path(__file__).parents[4] / "examples/variants/imperios"
WEST, EAST = Place("west", "Oeste", 2, 3, home=True), Place("east", "Este", 18, 3, home=True)
MIDDLE = Place("middle", "Medio", 10, 3, kind="ice", size=2, resources=0, traits=("natives",))
MOON = Place("moon", "Luna", 2, 5, traits=())


def variant(*places, **start):
    return Imperios(replace(CONTENT, galaxy=places, start=replace(CONTENT.start, **start)))


def planets(match):
    return {planet.name: planet for planet in match.state.planets}


def test_a_drawn_planet_is_as_drawn_and_a_home_world_as_the_start_says():
    found = planets(Match.new(variant(WEST, replace(EAST, size=9), MIDDLE, home_traits=("rings",)), 2, 1))
    middle, west, east = found["Medio"], found["Oeste"], found["Este"]
    assert (middle.x, middle.y, middle.habitability, middle.resources) == (10, 3, -1, 0)
    assert (middle.owner, middle.population) == (None, {-1: 2})
    assert (west.size, east.size, west.resources, west.traits) == (6, 9, 1, ("rings",))
    assert ({west.home_of, east.home_of}, west.population) == ({0, 1}, {west.owner: 3})


def test_the_dice_deal_the_home_worlds_and_whatever_is_not_fixed():
    galaxies = [planets(Match.new(variant(WEST, EAST, MIDDLE, MOON), 2, seed)) for seed in range(12)]
    assert {galaxy["Oeste"].owner for galaxy in galaxies} == {0, 1}
    assert len({galaxy["Luna"].size for galaxy in galaxies}) > 1
    assert {galaxy["Luna"].traits for galaxy in galaxies} == {()}


def test_a_galaxy_seats_as_many_empires_as_it_has_home_worlds():
    game = variant(WEST, EAST, MIDDLE, replace(MOON, home=True))
    spare = planets(Match.new(game, 2, 1))["Luna"]
    assert (spare.owner, spare.home_of, spare.population) == (None, None, {})
    with pytest.raises(Refusal, match="only 3 home worlds"):
        Match.new(game, 4, 1)


def test_empires_can_start_with_colonies_maps_and_contact():
    match = Match.new(variant(WEST, EAST, MIDDLE, MOON, colonies=2, explored=8, in_contact=True), 2, 1)
    found = planets(match)
    west, east = found["Oeste"].owner, found["Este"].owner
    assert (found["Luna"].population, found["Medio"].owner) == ({west: 1}, None)
    assert {star.report.survey.name for star in match.view(east).planets if star.report} == {"Este", "Medio"}
    assert match.view(east).ledger.contacts == (west,)


@pytest.mark.parametrize(
    ("game", "place", "cause"),
    [
        (variant(WEST, MIDDLE), "galaxy", "at least 2 home worlds"),
        (variant(WEST, EAST), "galaxy.east.x", "No chain of hops"),
        (variant(WEST, EAST, MIDDLE, replace(MOON, y=3)), "galaxy.west.x", "Luna is on cell 2·3 too"),
        (variant(WEST, EAST, replace(MIDDLE, name="ESTÉ ")), "galaxy.middle.name", "already a planet"),
        (variant(WEST, EAST, replace(MIDDLE, kind="gas")), "galaxy.middle.kind", "no kind of planet"),
        (variant(WEST, EAST, replace(MIDDLE, traits=("fog",))), "galaxy.middle.traits", "no trait"),
        (variant(WEST, replace(EAST, size=2), MIDDLE), "galaxy.east.size", "no room for the 3"),
        (variant(home_traits=("monster",)), "start.home_traits", "with no owner"),
        (Imperios(replace(CONTENT, races=())), "races", "at least one"),
    ],
)
def test_what_could_not_be_set_up_or_end_is_named_with_its_place(game, place, cause):
    [(found, why)] = game.check_content(game.content)
    assert found == place
    assert cause in word_cause(why, game.voice("en"))
    assert word_cause(why, game.voice("es")).endswith(".")


def test_each_chosen_planets_trait_counts_in_a_global_action(state):
    state.planets[NIDO].traits = state.planets[ARRECIFE].traits = ("beacon",)
    assert resolve(state, [(Levy((NIDO, ARRECIFE)), -2)]).roll(TRIKK) == (2, 2)


def test_a_trait_is_worded_from_its_effects():
    assert help_of(CONTENT.trait["nebula"], variant().voice("es")) == (
        "Desde aquí, +1 para espiar. Contra este planeta, −2 para espiar."
    )


def test_the_map_shows_her_text_as_text_even_with_flaws():
    game = variant(replace(WEST, name='<b>"x', kind="gas", traits=("fog",)))
    drawn = ImperiosScreen().draw_section("galaxy", "west", game, game.voice("es"))
    assert "<b>" not in drawn
    assert "⌂1 &lt;b&gt;" in drawn


def test_the_glass_heart_is_won_on_importancia_and_not_by_conquest():
    game, endings = Imperios(Imperios.load_content(GLASS_HEART)), []
    for seed in range(4):
        match = Match.new(game, 2, seed)
        play_out(match, ["heuristic"] * 2)
        endings.append(match.outcome.reason)
    assert endings.count("importance") >= 3
