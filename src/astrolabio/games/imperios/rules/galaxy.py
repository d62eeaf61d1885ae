"""Generating a map (S5).

Home worlds stand at equal steps around a ring, so that each has two neighbours and no seat is in the middle.
Each has a neighbourhood of about the same worth, and shares a richer frontier planet with either neighbour.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import isqrt

from astrolabio.engine import Draw
from astrolabio.games.imperios.content import REACH, Content
from astrolabio.games.imperios.rules.planets import growth
from astrolabio.games.imperios.state import Planet
from astrolabio.games.imperios.terms import NATIVES

Cell = tuple[int, int]

# Between any two planets, so that their names fit on the map.
_ELBOW_ROOM = 3
_DRAFTS = 60


def generate(seats_around: Sequence[int], content: Content, draw: Draw) -> list[Planet]:
    """The planets in reading order, so that an index says no more than a position does."""
    homes, borders = _ring_of_homes(len(seats_around), content.chart.home_gap, draw)
    taken = list(homes)
    planets = [home_world(seat, cell, content) for seat, cell in zip(seats_around, homes, strict=True)]
    for place, border in enumerate(borders):
        taken.append(_frontier_cell(border, homes[place], homes[(place + 1) % len(homes)], taken, draw))
        planets.append(random_planet(taken[-1], content, draw, frontier=True))
    orbits = content.chart.orbits
    drafts = [sum(worth(random_planet((0, 0), content, draw), content) for _ in orbits) for _ in range(9)]
    usual = sorted(drafts)[6]
    for home in homes:
        for orbit in orbits:
            taken.append(_orbit_cell(home, orbit, homes, taken, draw))
        planets += _neighbourhood(taken[-len(orbits) :], usual, content, draw)
    left, top = min(planet.x for planet in planets), min(planet.y for planet in planets)
    planets.sort(key=lambda planet: (planet.y, planet.x))
    for planet, name in zip(planets, draw.sample(content.names.planets, len(planets)), strict=True):
        planet.name, planet.x, planet.y = name, planet.x - left + 1, planet.y - top + 1
    return planets


def home_world(seat: int, cell: Cell, content: Content) -> Planet:
    start = content.start
    return Planet(
        "",
        *cell,
        size=start.home_size,
        habitability=content.kind[start.home_kind].habitability,
        resources=start.home_resources,
        kind=start.home_kind,
        owner=seat,
        home_of=seat,
        first_owner=seat,
        population={seat: start.home_population},
    )


def random_planet(cell: Cell, content: Content, draw: Draw, frontier: bool = False) -> Planet:
    zone = content.chart.frontier if frontier else content.chart.near
    kind = draw.weighted(content.kinds, [kind.weight for kind in content.kinds])
    planet = Planet("", *cell, draw.pick(zone.sizes), kind.habitability, draw.pick(zone.resources), kind.id)
    weights = [trait.frontier if frontier else trait.near for trait in content.traits]
    if any(weights) and draw.chance(zone.trait_percent):
        trait = draw.weighted(content.traits, weights)
        planet.traits = (trait.id,)
        if trait.natives:
            planet.population = {NATIVES: min(trait.natives, planet.size)}
    return planet


def worth(planet: Planet, content: Content) -> int:
    """Room counts only where an average race can grow into it."""
    room = planet.size if growth(planet, 0, content) > 0 else 1
    traits = sum(content.trait[trait].worth for trait in planet.traits)
    return room + 2 * planet.habitability + 2 * planet.resources + traits


def _neighbourhood(cells: list[Cell], usual: int, content: Content, draw: Draw) -> list[Planet]:
    """Redraws one planet at a time, keeping each change that brings the whole nearer the usual worth."""
    planets = [random_planet(cell, content, draw) for cell in cells]
    excess = sum(worth(planet, content) for planet in planets) - usual
    for attempt in range(_DRAFTS * len(cells)):
        if abs(excess) <= content.chart.tolerance:
            break
        place = attempt % len(cells)
        other = random_planet(cells[place], content, draw)
        change = worth(other, content) - worth(planets[place], content)
        if abs(excess + change) < abs(excess):
            planets[place], excess = other, excess + change
    return planets


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _ring_of_homes(empires: int, gap: int, draw: Draw) -> tuple[list[Cell], list[Cell]]:
    """The home worlds' cells, and the cell halfway from each to the next."""
    start, width = draw.between(0, 999), empires + 4
    while True:
        ring = _ring(width, width * 2 // 3)
        for shift in range(len(ring) // empires):
            first = start * len(ring) // 1000 + shift
            stops = [
                ring[(first + step * len(ring) // (2 * empires)) % len(ring)] for step in range(2 * empires)
            ]
            homes = stops[::2]
            neighbourly = all(_apart(*pair) < 2 * REACH for pair in pairwise([*homes, homes[0]]))
            if neighbourly and all(_apart(*pair) >= gap for pair in combinations(homes, 2)):
                return homes, stops[1::2]
        width += 1


def _ring(width: int, height: int) -> list[Cell]:
    """An ellipse with these half-axes, as a walk with no diagonal step. Integers keep it portable."""
    quarter, y = [], 0
    for x in range(width, 0, -1):
        top = isqrt((width**2 - (x - 1) ** 2) * height**2 // width**2)
        quarter += [(x, step) for step in range(y, top + 1)]
        y = top
    half = [*quarter, (0, height), *((-x, y) for x, y in reversed(quarter[1:]))]
    return half + [(-x, -y) for x, y in half]


def _around(centre: Cell, least: int, most: int) -> list[Cell]:
    span = range(-most, most + 1)
    return [(centre[0] + x, centre[1] + y) for x in span for y in span if least <= abs(x) + abs(y) <= most]


def _roomiest(cells: list[Cell], taken: list[Cell], draw: Draw) -> Cell:
    near = [cell for cell in taken if _apart(cell, cells[0]) <= 2 * REACH]
    room = [min(_ELBOW_ROOM, *(_apart(cell, other) for other in near)) for cell in cells]
    best = max(room)
    return draw.pick([cell for cell, space in zip(cells, room, strict=True) if space == best])


def _frontier_cell(border: Cell, one: Cell, other: Cell, taken: list[Cell], draw: Draw) -> Cell:
    """Within reach of both home worlds, which is what connects the map, and as fair to both as can be."""

    def flaws(cell: Cell) -> tuple[int, int, int]:
        near, far = sorted((_apart(cell, one), _apart(cell, other)))
        return max(REACH, far), far - near, max(3, _apart(cell, border))

    cells = _around(border, 0, 7)
    fewest = min(map(flaws, cells))
    return _roomiest([cell for cell in cells if flaws(cell) == fewest], taken, draw)


def _orbit_cell(home: Cell, orbit: tuple[int, int], homes: list[Cell], taken: list[Cell], draw: Draw) -> Cell:
    others = [other for other in homes if other != home and _apart(other, home) <= 2 * REACH]
    cells = [
        c for c in _around(home, *orbit) if all(_apart(c, other) > _apart(c, home) + 2 for other in others)
    ]
    return _roomiest(cells, taken, draw)
