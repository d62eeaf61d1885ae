"""The shortest ways from an empire's planets to the others within reach."""

from msgspec import Struct

from astrolabio.games.imperios.content import REACH, Content
from astrolabio.games.imperios.orders import Explore, Order
from astrolabio.games.imperios.state import State


class Routes(Struct, gc=False):
    """One for each planet that another of the ports can reach."""

    # To foreign planets, as (fare, origin); and the order that explores each, beside its fare.
    abroad: dict[int, tuple[int, int]] = {}
    explorations: list[Order] = []
    fares: list[int] = []
    # Between the ports, as (fare, origin, target).
    domestic: list[tuple[int, int, int]] = []


def shortest_routes(state: State, content: Content, ports: tuple[int, ...]) -> Routes:
    known = state.memo.routes
    if ports not in known:
        nearest: dict[int, tuple[int, int]] = {}
        for port in ports:
            for target, cells in _within_reach(state, port):
                if target not in nearest or cells < nearest[target][0]:
                    nearest[target] = cells, port
        routes = known[ports] = Routes()
        for target, (cells, origin) in nearest.items():
            fare = content.band[cells].cost
            if target in ports:
                routes.domestic.append((fare, origin, target))
            else:
                routes.abroad[target] = fare, origin
                routes.explorations.append(Explore(origin, target))
                routes.fares.append(fare)
    return known[ports]


def _within_reach(state: State, port: int) -> list[tuple[int, int]]:
    """As (target, cells)."""
    known = state.memo.within_reach
    if port not in known:
        x, y = state.planets[port].x, state.planets[port].y
        known[port] = [
            (target, cells)
            for target, planet in enumerate(state.planets)
            if (cells := abs(planet.x - x) + abs(planet.y - y)) <= REACH and target != port
        ]
    return known[port]
