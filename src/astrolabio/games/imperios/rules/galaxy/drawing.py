"""Setting up a galaxy that the content draws planet by planet."""

from collections.abc import Sequence

from astrolabio.engine import Draw
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import Place
from astrolabio.games.imperios.rules.galaxy.generation import endow, random_planet
from astrolabio.games.imperios.rules.galaxy.layout import Cell
from astrolabio.games.imperios.state import Planet


def set_out(seats_around: Sequence[int], content: Catalog, draw: Draw) -> list[Planet]:
    """The empires take the first home worlds, and any others stay empty. Sorted as generated planets are."""
    planets = {place.id: _planet_of(place, content, draw) for place in content.galaxy}
    for seat, place in zip(seats_around, content.homes, strict=False):
        home = planets[place.id]
        home.owner = home.home_of = home.first_owner = seat
        home.population = {seat: content.start.home_population}
    return sorted(planets.values(), key=lambda planet: (planet.y, planet.x))


def planet_at(cell: Cell, content: Catalog, draw: Draw) -> Planet:
    """One that could have stood on that cell before the game began."""
    place = content.place_at.get(cell)
    return _planet_of(place, content, draw) if place else random_planet(cell, content, draw)


def _planet_of(place: Place, content: Catalog, draw: Draw) -> Planet:
    planet, start = random_planet((place.x, place.y), content, draw), content.start
    if place.home:
        planet.kind, planet.size = start.home_kind, start.home_size
        planet.resources, planet.traits = start.home_resources, start.home_traits
    planet.name = " ".join(place.name.split())
    planet.kind, planet.size = place.kind or planet.kind, place.size or planet.size
    planet.habitability = content.kind[planet.kind].habitability
    if place.resources is not None:
        planet.resources = place.resources
    endow(planet, planet.traits if place.traits is None else place.traits, content)
    return planet
