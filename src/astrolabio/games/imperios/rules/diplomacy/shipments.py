"""Population in a trade. It travels by a Transport that acceptance writes into the giver's list (R19)."""

from astrolabio.engine import Refusal
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.moves import OfferTrade, Order, Transport
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.galaxy.planets import distance, nearest_ports
from astrolabio.games.imperios.rules.orders.costs import Budget, price
from astrolabio.games.imperios.rules.orders.legality import check_own
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Offer


def is_shipment(state: State, seat: int, order: Order) -> bool:
    """Only a trade can send people to another empire's planet."""
    return isinstance(order, Transport) and state.planets[order.target].owner != seat


def plan(budget: Budget, landing: int, levels: int) -> Transport:
    """The giver's Transport: from the nearest planet that it would not empty, if there is one."""
    planets = budget.state.planets
    if budget.actions < 1:
        raise Refusal(Why.NO_ACTION_TO_SHIP)
    cells = {port: distance(planets[port], planets[landing]) for port in budget.population}
    if not (ports := [port for port in cells if 0 < cells[port] <= REACH]):
        raise Refusal(Why.NO_PORT_IN_REACH, planet=landing, reach=REACH)
    if not (ports := [port for port in ports if budget.spendable(port) >= levels]):
        raise Refusal(Why.NOBODY_TO_SHIP, planet=landing, levels=levels)
    ports.sort(key=lambda port: (budget.population[port] == levels, cells[port]))
    transport = Transport(ports[0], landing, levels)
    if (fare := price(budget.state, budget.content, transport)) > budget.money:
        raise Refusal(Why.NO_MONEY_TO_SHIP, needed=fare, left=max(0, budget.money))
    return transport


def check_room(budget: Budget, landing: int, levels: int) -> None:
    """The taker's side. Room that its orders would make does not count, since it could remove them."""
    check_own(budget.state, budget.seat, landing)
    planet = budget.state.planets[landing]
    if levels > (room := planet.size - planet.levels - budget.inbound.get(landing, 0)):
        raise Refusal(Why.NO_ROOM, planet=landing, room=max(0, room))
    if budget.population[landing] <= budget.offered.get(landing, 0):
        raise Refusal(Why.LANDING_EMPTIED, planet=landing)


def check_other_side(state: State, seat: int, move: OfferTrade) -> None:
    """Whether the receiver could take or send the people, as far as the sender's reports show (R23)."""
    reports = state.empires[seat].reports
    if (landing := move.gives.landing) is not None and (survey := reports[landing].survey):
        room = survey.size - (reports[landing].levels or 1)
        if move.gives.population > room:
            raise Refusal(Why.NO_KNOWN_ROOM, planet=landing, room=room)
    if (landing := move.asks.landing) is not None:
        foreign = [index for index in nearest_ports(state, [landing]) if state.planets[index].owner != seat]
        if all(index in reports and reports[index].owner != move.receiver for index in foreign):
            raise Refusal(Why.NO_KNOWN_PORT, planet=landing, empire=move.receiver, reach=REACH)


def release(state: State, offer: Offer) -> Transport | None:
    """Frees the Transport that the sender held back for this offer, and returns it."""
    held_back = state.empires[offer.sender].held_back
    for transport in held_back:
        if (transport.target, transport.levels) == (offer.gives.landing, offer.gives.population):
            held_back.remove(transport)
            return transport
    return None
