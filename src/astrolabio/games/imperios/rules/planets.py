"""What follows from a planet's figures: distance, growth, income and Importancia."""

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.state import Planet, State


def distance(one: Planet, other: Planet) -> int:
    """Cells by the shortest route with no diagonals."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def growth(planet: Planet, adaptabilidad: int, content: Content) -> int:
    levels = 1 + planet.habitability + adaptabilidad
    for trait in planet.traits:
        levels += content.trait[trait].growth
    return levels


def income(planet: Planet, comercio: int, content: Content) -> int:
    money = 1 + planet.resources + comercio
    for trait in planet.traits:
        money += content.trait[trait].income
    return money if money > 0 else 0


def importance(planet: Planet) -> int:
    points = 1 + sum(planet.population.values()) + planet.resources
    return points if points > 0 else 0


def importances(state: State) -> list[int]:
    """Each seat's total: its planets' and its leader's age."""
    totals = []
    for seat, planets in enumerate(state.domains()):
        empire = state.empires[seat]
        total = empire.leader_age if empire.leader_alive and not empire.out else 0
        for index in planets:
            total += importance(state.planets[index])
        totals.append(total)
    return totals


def total_importance(state: State, seat: int) -> int:
    return importances(state)[seat]


def has_monster(traits: tuple[str, ...], content: Content) -> bool:
    return not content.monsters.isdisjoint(traits)
