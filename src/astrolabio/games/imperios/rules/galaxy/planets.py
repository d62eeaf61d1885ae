"""What follows from a planet's figures: distance, growth, income and Importancia."""

from collections.abc import Iterable

from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.state import Planet, State


def distance(one: Planet, other: Planet) -> int:
    """Cells by the shortest route with no diagonals."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def nearest_ports(state: State, ports: Iterable[int]) -> dict[int, tuple[int, int]]:
    """For each planet that one of the `ports` can reach: how far the nearest is, and which it is."""
    origins = [(port, state.planets[port]) for port in ports]
    # Most of a large galaxy lies too far off to be worth measuring.
    columns, rows = sorted([origin.x for _, origin in origins]), sorted([origin.y for _, origin in origins])
    west, east, north, south = columns[0] - REACH, columns[-1] + REACH, rows[0] - REACH, rows[-1] + REACH
    nearest: dict[int, tuple[int, int]] = {}
    for target, planet in enumerate(state.planets):
        if west <= planet.x <= east and north <= planet.y <= south:
            shortest = REACH + 1
            for port, origin in origins:
                if 0 < (cells := distance(origin, planet)) < shortest:
                    shortest, nearest[target] = cells, (cells, port)
    return nearest


def growth(planet: Planet, adaptabilidad: int, content: Catalog) -> int:
    levels = 1 + planet.habitability + adaptabilidad
    for trait in planet.traits:
        levels += content.trait[trait].growth
    return levels


def income(planet: Planet, comercio: int, content: Catalog) -> int:
    money = 1 + planet.resources + comercio
    for trait in planet.traits:
        money += content.trait[trait].income
    return max(0, money)


def importance(planet: Planet) -> int:
    return max(0, 1 + planet.levels + planet.resources)


def total_importance(state: State, seat: int) -> int:
    return _empire_importance(state, seat, state.planets_of(seat))


def importances(state: State) -> list[int]:
    """The total of every seat."""
    return [_empire_importance(state, seat, planets) for seat, planets in enumerate(state.holdings())]


def _empire_importance(state: State, seat: int, planets: list[int]) -> int:
    """That of the empire's planets, plus its leader's age."""
    empire = state.empires[seat]
    age = empire.leader_age if empire.leader_alive and not empire.out else 0
    return age + sum(importance(state.planets[index]) for index in planets)


def has_monster(traits: tuple[str, ...], content: Catalog) -> bool:
    return not content.monsters.isdisjoint(traits)
