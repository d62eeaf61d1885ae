"""The shortest ways from an empire's planets to the others within reach."""

from astrolabio.games.imperios.content import REACH
from astrolabio.games.imperios.state import State

# (cells, origin, target)
Route = tuple[int, int, int]


def shortest_routes(state: State, ports: tuple[int, ...]) -> list[Route]:
    """One for each planet that another of the ports can reach, the shortest first."""
    known = state.memo.routes
    if ports not in known:
        known[ports] = _from_one(state, ports[0]) if len(ports) == 1 else _from_several(state, ports)
    return known[ports]


def _from_one(state: State, port: int) -> list[Route]:
    x, y = state.planets[port].x, state.planets[port].y
    return sorted(
        [
            (cells, port, target)
            for target, planet in enumerate(state.planets)
            if 0 < (cells := abs(planet.x - x) + abs(planet.y - y)) <= REACH
        ]
    )


def _from_several(state: State, ports: tuple[int, ...]) -> list[Route]:
    by_target: dict[int, Route] = {}
    for route in sorted([route for port in ports for route in shortest_routes(state, (port,))]):
        by_target.setdefault(route[2], route)
    return list(by_target.values())
