"""A useful sample of a seat's legal moves: every action on every target, from the nearest planet, plainly."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from astrolabio.games.imperios import moves, orders
from astrolabio.games.imperios.content import REACH, Content
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.rules import offers
from astrolabio.games.imperios.rules.costs import DEFENCE_PRICE, OPPRESSED_LEVELS, Budget
from astrolabio.games.imperios.rules.planets import has_monster
from astrolabio.games.imperios.rules.relations import alliance_between, at_peace
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.terms import Attribute, Goods, Mission, Pact, Report

_PACTS = tuple(Pact)
_MISSION_PAIRS = tuple(combinations(Mission, 2))


def choices(state: State, content: Content, seat: int) -> list[AnyMove]:
    if state.turn == DESIGN:
        return [moves.ChooseRace(race.id) for race in content.races]
    empire = state.empires[seat]
    budget = Budget(state, content, seat, empire.orders)
    listed: list[AnyMove] = []
    if budget.actions and budget.population:
        listed += _at_home(budget)
        if budget.money > 0:
            listed += _abroad(budget)
    if empire.contacts:
        listed += _diplomacy(budget)
    if empire.orders:
        listed.append(moves.RemoveOrder(len(empire.orders) - 1))
    listed.append(moves.Resume() if empire.ready else moves.Ready())
    return listed


def _at_home(budget: Budget) -> Iterator[AnyMove]:
    planets = budget.state.planets
    for index, levels in budget.population.items():
        yield orders.Commerce(index)
        if levels < planets[index].size:
            yield orders.Breed(index)
        if budget.money >= DEFENCE_PRICE:
            yield orders.Defend(index)
    capital = max(budget.population, key=budget.population.__getitem__)
    if budget.money > 0:
        yield orders.Produce(capital)
        yield from _research(capital, budget.production)
    if len(budget.population) > 1:
        if peopled := tuple(index for index in budget.population if budget.spendable(index) > 1):
            yield orders.Levy(peopled)
        if budget.spendable(capital) > OPPRESSED_LEVELS:
            yield orders.Oppress(peopled, (capital, capital))


@lru_cache(maxsize=256)
def _research(planet: int, production: int) -> list[orders.Research]:
    return [orders.Research(planet, field, production=production) for field in Attribute]


def _abroad(budget: Budget) -> Iterator[AnyMove]:
    bands, reports = budget.content.band, budget.state.empires[budget.seat].reports
    cells = tuple([(planet.x, planet.y) for planet in budget.state.planets])
    for origin, target, apart in _shortest_routes(cells, tuple(budget.population)):
        if bands[apart].cost > budget.money:
            continue
        welcome = target in budget.population or target in budget.permits
        if welcome and budget.spendable(origin) and budget.room(target) > 0:
            yield orders.Transport(origin, target)
        if target not in budget.population:
            yield orders.Explore(origin, target)
            if target in reports:
                yield from _against(budget, origin, target, reports[target])


@lru_cache(maxsize=256)
def _shortest_routes(
    cells: tuple[tuple[int, int], ...], ports: tuple[int, ...]
) -> list[tuple[int, int, int]]:
    """(origin, target, distance) for each planet that another of the ports can reach."""
    routes = []
    for target, (x, y) in enumerate(cells):
        ways = [(abs(x - cells[port][0]) + abs(y - cells[port][1]), port) for port in ports if port != target]
        if ways and (shortest := min(ways))[0] <= REACH:
            routes.append((shortest[1], target, shortest[0]))
    return routes


def _against(budget: Budget, origin: int, target: int, report: Report) -> Iterator[AnyMove]:
    state, people = budget.state, budget.spendable(origin)
    if report.owner is not None:
        # The pair of missions changes with the turn and the target, so that the sample reaches them all.
        yield orders.Spy(origin, target, _MISSION_PAIRS[(state.turn + target) % len(_MISSION_PAIRS)])
        if at_peace(state, budget.seat, report.owner):
            return
    if report.inhabited:
        yield orders.Bombard(origin, target)
        if people or budget.levies:
            troops = budget.levies + (people + 1) // 2
            yield orders.Invade(origin, target, troops, budget.levies)
    elif report.survey is not None:
        if people:
            yield orders.Colonize(origin, target)
        if has_monster(report.survey.traits, budget.content):
            yield orders.Bombard(origin, target)


def _diplomacy(budget: Budget) -> Iterator[AnyMove]:
    state, seat = budget.state, budget.seat
    empire = state.empires[seat]
    for offer in state.offers:
        if offer.sender == seat:
            yield moves.Withdraw(offer.receiver, offer.number)
        elif offer.receiver == seat:
            if offers.why_not_accept(state, budget.content, offer) is None:
                yield moves.Accept(offer.sender, offer.number)
            yield moves.Decline(offer.sender, offer.number)
    for other in empire.contacts:
        if alliance := alliance_between(state, seat, other):
            yield moves.SetUpkeep(other, other in empire.stops_paying)
        if not state.empires[other].out and offers.can_offer(state, seat, other):
            if alliance is None:
                yield moves.OfferAlliance(other, _PACTS[state.turn % len(_PACTS)])
            if empire.advances:
                yield moves.OfferTrade(other, Goods(advances=(empire.advances[-1].id,)), Goods(money=3))
