"""Which orders an empire may give. It is judged on the empire's own reports, never on the truth (R23)."""

from collections.abc import Callable, Iterable
from typing import Any

from astrolabio.engine import Refusal
from astrolabio.games.imperios.content import REACH, Content
from astrolabio.games.imperios.orders import (
    Bombard,
    Breed,
    Colonize,
    Explore,
    External,
    Global,
    Invade,
    Levy,
    Oppress,
    Order,
    Research,
    Spy,
    Transport,
)
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.costs import OPPRESSED_LEVELS, Budget, Cost, cost
from astrolabio.games.imperios.rules.names import check_name
from astrolabio.games.imperios.rules.planets import distance, has_monster
from astrolabio.games.imperios.rules.relations import at_peace
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import NATIVES


def check_list(state: State, content: Content, seat: int, orders: Iterable[Order]) -> Budget:
    """Raises the first order's `Refusal`, or returns what is left."""
    budget = Budget(state, content, seat)
    for order in orders:
        budget.pay(order, *check_order(budget, order))
    return budget


def refusal_of(budget: Budget, order: Order) -> Refusal | None:
    try:
        check_order(budget, order)
    except Refusal as refusal:
        return refusal
    return None


def still_possible(budget: Budget, orders: Iterable[Order]) -> tuple[Order, ...]:
    """Those of the orders that can be added in turn. They are spent from the budget."""
    possible = []
    for order in orders:
        if refusal_of(budget, order) is None:
            budget.spend(order)
            possible.append(order)
    return tuple(possible)


def check_order(budget: Budget, order: Order) -> Cost:
    """Its cost. Raises `Refusal` unless it can follow those already spent from the budget."""
    state, population = budget.state, budget.population
    if budget.actions < 1:
        raise Refusal(Why.NO_ACTIONS_LEFT, most=len(population) + 1)
    if type(order) is Levy or type(order) is Oppress:
        _check_global(budget, order)
    elif order.planet not in population:
        check_own(state, budget.seat, order.planet)
    elif type(order) is Research:
        if order.name:
            check_name(order.name)
    elif type(order) in _CHECKS:
        _CHECKS[type(order)](budget, order)
    species = getattr(order, "species", None)
    if species is not None and not NATIVES <= species < len(state.empires):
        raise Refusal(Why.NO_SUCH_SPECIES)
    money, people = cost(state, budget.content, order)
    for planet in people:
        if planet in budget.promised:
            raise Refusal(Why.PLANET_PROMISED, planet=planet)
        if people[planet] > population[planet]:
            raise Refusal(Why.NO_POPULATION, planet=planet, needed=people[planet], left=population[planet])
    if money and money > budget.money:
        raise Refusal(Why.NO_MONEY, needed=money, left=max(0, budget.money))
    if not 0 <= getattr(order, "production", 0) <= budget.production:
        raise Refusal(Why.NO_PRODUCTION, left=budget.production)
    return money, people


def check_planet(state: State, planet: int) -> None:
    if not 0 <= planet < len(state.planets):
        raise Refusal(Why.NO_SUCH_PLANET)


def check_own(state: State, seat: int, planet: int) -> None:
    check_planet(state, planet)
    if state.planets[planet].owner != seat:
        raise Refusal(Why.NOT_YOUR_PLANET, planet=planet)


def _check_breed(budget: Budget, order: Breed) -> None:
    if budget.population[order.planet] >= budget.state.planets[order.planet].size:
        raise Refusal(Why.PLANET_FULL, planet=order.planet)


def _check_route(budget: Budget, order: External) -> None:
    state = budget.state
    if not 0 <= order.target < len(state.planets):
        raise Refusal(Why.NO_SUCH_PLANET)
    if order.target == order.planet:
        raise Refusal(Why.SAME_PLANET)
    cells = distance(state.planets[order.planet], state.planets[order.target])
    if cells > REACH:
        raise Refusal(Why.OUT_OF_RANGE, planet=order.planet, target=order.target, cells=cells, reach=REACH)


def _check_transport(budget: Budget, order: Transport) -> None:
    _check_route(budget, order)
    if order.levels < 1:
        raise Refusal(Why.AT_LEAST_ONE)
    if order.target not in budget.population and order.target not in budget.permits:
        raise Refusal(Why.NO_PERMIT, planet=order.target)
    if order.levels > (room := budget.room(order.target)):
        raise Refusal(Why.NO_ROOM, planet=order.target, room=max(0, room))


def _check_colony(budget: Budget, order: Colonize) -> None:
    _check_route(budget, order)
    report = budget.state.empires[budget.seat].reports.get(order.target)
    if order.target in budget.population or (report and report.inhabited):
        raise Refusal(Why.OCCUPIED, planet=order.target)
    if report is None or report.survey is None:
        raise Refusal(Why.UNEXPLORED, planet=order.target)


def _check_enemy(budget: Budget, order: Bombard | Invade | Spy) -> None:
    _check_route(budget, order)
    if order.target in budget.population:
        raise Refusal(Why.NO_ENEMY_THERE, planet=order.target)
    report = budget.state.empires[budget.seat].reports.get(order.target)
    if report is None:
        raise Refusal(Why.UNEXPLORED, planet=order.target)
    if type(order) is Spy:
        if report.owner is None:
            raise Refusal(Why.NO_ENEMY_THERE, planet=order.target)
        if len(order.missions) != 2 or order.missions[0] is order.missions[1]:
            raise Refusal(Why.TWO_MISSIONS)
        return
    hunt = type(order) is Bombard and report.survey and has_monster(report.survey.traits, budget.content)
    if not report.inhabited and not hunt:
        raise Refusal(Why.NO_ENEMY_THERE, planet=order.target)
    if report.owner is not None and at_peace(budget.state, budget.seat, report.owner):
        raise Refusal(Why.AT_PEACE, planet=order.target, empire=report.owner)
    if type(order) is Invade:
        if order.troops < 1:
            raise Refusal(Why.AT_LEAST_ONE)
        most = min(order.troops, budget.levies)
        if not 0 <= order.levies <= most:
            raise Refusal(Why.NO_LEVIES, most=most)


def _check_global(budget: Budget, order: Global) -> None:
    for planet in order.planets:
        check_own(budget.state, budget.seat, planet)
    if len(budget.population) < 2:
        raise Refusal(Why.NEEDS_TWO_PLANETS)
    if not order.planets or len(set(order.planets)) < len(order.planets):
        raise Refusal(Why.CHOOSE_PLANETS)
    if type(order) is Oppress and (
        len(order.paying) != OPPRESSED_LEVELS or not set(order.paying) <= set(order.planets)
    ):
        raise Refusal(Why.WHO_PAYS)


_CHECKS: dict[type[Order], Callable[[Budget, Any], None]] = {
    Breed: _check_breed,
    Explore: _check_route,
    Transport: _check_transport,
    Colonize: _check_colony,
    Bombard: _check_enemy,
    Invade: _check_enemy,
    Spy: _check_enemy,
}
