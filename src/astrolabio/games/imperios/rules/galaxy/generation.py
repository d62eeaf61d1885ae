"""Generating a galaxy's planets, with neighbourhoods of about the same worth (S5)."""

from collections.abc import Sequence

from astrolabio.engine import Draw
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import LARGEST
from astrolabio.games.imperios.rules.galaxy.layout import Cell, lay_out
from astrolabio.games.imperios.rules.galaxy.planets import growth
from astrolabio.games.imperios.state import Planet
from astrolabio.games.imperios.terms import NATIVES

_DRAFTS = 200


def generate(seats_around: Sequence[int], content: Catalog, draw: Draw) -> list[Planet]:
    """The planets are sorted by their cells, so that an index gives away nothing about its planet."""
    provinces = lay_out(len(seats_around), content.chart, draw)
    # What a neighbourhood is worth in this galaxy: the best of a few, since a poor one makes a dull game.
    drafts = [[random_planet(cell, content, draw) for cell in provinces[0].orbits] for _ in range(3)]
    usual = max(sum(worth(planet, content) for planet in draft) for draft in drafts)
    planets = []
    for seat, province in zip(seats_around, provinces, strict=True):
        planets.append(home_world(seat, province.home, content))
        planets += _neighbourhood(province.orbits, usual, content, draw)
        planets.append(random_planet(province.frontier, content, draw, frontier=True))
    left, top = min(planet.x for planet in planets), min(planet.y for planet in planets)
    planets.sort(key=lambda planet: (planet.y, planet.x))
    for planet, name in zip(planets, draw.sample(content.names.planets, len(planets)), strict=True):
        planet.name, planet.x, planet.y = name, planet.x - left + 1, planet.y - top + 1
    return planets


def home_world(seat: int, cell: Cell, content: Catalog) -> Planet:
    start = content.start
    return Planet(
        "",
        *cell,
        size=start.home_size,
        habitability=content.kind[start.home_kind].habitability,
        resources=start.home_resources,
        kind=start.home_kind,
        traits=start.home_traits,
        owner=seat,
        home_of=seat,
        first_owner=seat,
        population={seat: start.home_population},
    )


def random_planet(cell: Cell, content: Catalog, draw: Draw, frontier: bool = False) -> Planet:
    zone = content.chart.frontier if frontier else content.chart.near
    kind = draw.weighted(content.kinds, [kind.weight for kind in content.kinds])
    size = min(LARGEST, max(1, draw.pick(zone.sizes) + zone.extra_size))
    resources = draw.pick(zone.resources) + zone.extra_resources
    planet = Planet("", *cell, size, kind.habitability, resources, kind.id)
    if draw.chance(zone.trait_percent):
        weights = [trait.frontier if frontier else trait.near for trait in content.traits]
        if any(weights):
            endow(planet, (draw.weighted(content.traits, weights).id,), content)
    return planet


def endow(planet: Planet, traits: tuple[str, ...], content: Catalog) -> None:
    """Gives an unowned planet these traits, and the natives that come with them."""
    natives = min(sum(content.trait[trait].natives for trait in traits), planet.size)
    planet.traits, planet.population = traits, {NATIVES: natives} if natives else {}


def worth(planet: Planet, content: Catalog) -> int:
    """Room counts only where an average race can grow into it."""
    room = planet.size if growth(planet, 0, content) > 0 else 1
    traits = sum(content.trait[trait].worth for trait in planet.traits)
    return room + 2 * planet.habitability + 2 * planet.resources + traits


def _neighbourhood(cells: list[Cell], usual: int, content: Catalog, draw: Draw) -> list[Planet]:
    """Redraws one planet at a time, keeping each change that brings the whole nearer the usual worth."""
    planets = [random_planet(cell, content, draw) for cell in cells]
    worths = [worth(planet, content) for planet in planets]
    excess = sum(worths) - usual
    for attempt in range(_DRAFTS * len(cells)):
        if abs(excess) <= content.chart.tolerance:
            break
        place = attempt % len(cells)
        other = random_planet(cells[place], content, draw)
        change = worth(other, content) - worths[place]
        if abs(excess + change) < abs(excess):
            planets[place], worths[place], excess = other, worths[place] + change, excess + change
    return planets
