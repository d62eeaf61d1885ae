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
        ways = []
        for port in ports:
            ways += _within_reach(state, port)
        ways.sort(reverse=True)
        routes = known[ports] = Routes()
        for target, (cells, origin, _) in {way[2]: way for way in ways}.items():
            fare = content.band[cells].cost
            if target in ports:
                routes.domestic.append((fare, origin, target))
            else:
                routes.abroad[target] = fare, origin
                routes.explorations.append(Explore(origin, target))
                routes.fares.append(fare)
    return known[ports]


def _within_reach(state: State, port: int) -> list[tuple[int, int, int]]:
    """As (cells, port, target)."""
    known = state.memo.within_reach
    if port not in known:
        x, y = state.planets[port].x, state.planets[port].y
        known[port] = [
            (cells, port, target)
            for target, planet in enumerate(state.planets)
            if (cells := abs(planet.x - x) + abs(planet.y - y)) <= REACH and target != port
        ]
    return known[port]
