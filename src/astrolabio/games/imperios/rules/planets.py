"""What follows from a planet's figures: distance, growth, income and Importancia."""

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.state import Planet, State


def distance(one: Planet, other: Planet) -> int:
    """Cells by the shortest route with no diagonals."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def growth(planet: Planet, adaptabilidad: int, content: Content) -> int:
    return 1 + planet.habitability + adaptabilidad + sum([content.trait[t].growth for t in planet.traits])


def income(planet: Planet, comercio: int, content: Content) -> int:
    return max(0, 1 + planet.resources + comercio + sum([content.trait[t].income for t in planet.traits]))


def importance(planet: Planet) -> int:
    return max(0, 1 + planet.levels + planet.resources)


def total_importance(state: State, seat: int) -> int:
    empire = state.empires[seat]
    if empire.out:
        return 0
    leader = empire.leader_age if empire.leader_alive else 0
    return leader + sum(importance(planet) for planet in state.planets if planet.owner == seat)


def has_monster(traits: tuple[str, ...], content: Content) -> bool:
    return bool(traits) and any(content.trait[trait].monster for trait in traits)
