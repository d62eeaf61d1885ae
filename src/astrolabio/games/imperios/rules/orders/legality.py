"""Which orders an empire may give. It is judged on the empire's own reports, never on the truth (R23)."""

from collections.abc import Iterable

from astrolabio.engine import Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.moves import External, Global, Hostile, Order, planets_of
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.diplomacy.relations import at_peace
from astrolabio.games.imperios.rules.galaxy.planets import distance, has_monster
from astrolabio.games.imperios.rules.names import check_name
from astrolabio.games.imperios.rules.orders.costs import OPPRESSED_LEVELS, Budget, price, toll
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import NATIVES


def check_list(state: State, content: Catalog, seat: int, orders: Iterable[Order]) -> Budget:
    """Raises the first order's `Refusal`, or returns what is left."""
    budget = Budget(state, content, seat)
    for order in orders:
        check_order(budget, order)
        budget.spend(order)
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


def check_order(budget: Budget, order: Order) -> None:
    """Raises `Refusal` unless the order can follow those already spent from the budget."""
    state, population = budget.state, budget.population
    if budget.actions < 1:
        why = Why.ACTION_HELD_BACK if state.empires[budget.seat].held_back else Why.NO_ACTIONS_LEFT
        raise Refusal(why, most=len(population) + 1)
    for planet in planets_of(order):
        check_own(state, budget.seat, planet)
    _check_action(budget, order)
    species = getattr(order, "species", None)
    if species is not None and not NATIVES <= species < len(state.empires):
        raise Refusal(Why.NO_SUCH_SPECIES)
    for planet, levels in toll(order).items():
        if planet in budget.promised:
            raise Refusal(Why.PLANET_PROMISED, planet=planet)
        if levels > population[planet]:
            raise Refusal(Why.NO_POPULATION, planet=planet, needed=levels, left=population[planet])
        if levels > budget.spendable(planet):
            raise Refusal(Why.PEOPLE_PROMISED, planet=planet, left=budget.spendable(planet))
    if (money := price(state, budget.content, order)) and money > budget.money:
        raise Refusal(Why.NO_MONEY, needed=money, left=max(0, budget.money))
    if not 0 <= getattr(order, "production", 0) <= budget.production:
        raise Refusal(Why.NO_PRODUCTION, left=budget.production)


def _check_action(budget: Budget, order: Order) -> None:
    if isinstance(order, External):
        _check_route(budget.state, order)
    match order:
        case moves.Research() if order.name:
            check_name(order.name)
        case moves.Breed() if budget.population[order.planet] >= budget.state.planets[order.planet].size:
            raise Refusal(Why.PLANET_FULL, planet=order.planet)
        case moves.Transport():
            _check_transport(budget, order)
        case moves.Colonize():
            _check_colony(budget, order)
        case moves.Bombard() | moves.Invade() | moves.Spy():
            _check_enemy(budget, order)
        case moves.Levy() | moves.Oppress():
            _check_global(budget, order)


def check_planet(state: State, planet: int) -> None:
    if not 0 <= planet < len(state.planets):
        raise Refusal(Why.NO_SUCH_PLANET)


def check_own(state: State, seat: int, planet: int) -> None:
    check_planet(state, planet)
    if state.planets[planet].owner != seat:
        raise Refusal(Why.NOT_YOUR_PLANET, planet=planet)


def _check_route(state: State, order: External) -> None:
    check_planet(state, order.target)
    if order.target == order.planet:
        raise Refusal(Why.SAME_PLANET)
    cells = distance(state.planets[order.planet], state.planets[order.target])
    if cells > REACH:
        raise Refusal(Why.OUT_OF_RANGE, planet=order.planet, target=order.target, cells=cells, reach=REACH)


def _check_transport(budget: Budget, order: moves.Transport) -> None:
    if order.levels < 1:
        raise Refusal(Why.AT_LEAST_ONE)
    if order.target not in budget.population and order.target not in budget.permits:
        raise Refusal(Why.NO_PERMIT, planet=order.target)
    if order.levels > (room := budget.room(order.target)):
        raise Refusal(Why.NO_ROOM, planet=order.target, room=max(0, room))


def _check_colony(budget: Budget, order: moves.Colonize) -> None:
    report = budget.state.empires[budget.seat].reports.get(order.target)
    if order.target in budget.population or (report and report.inhabited):
        raise Refusal(Why.OCCUPIED, planet=order.target)
    if report is None or report.survey is None:
        raise Refusal(Why.UNEXPLORED, planet=order.target)


def _check_enemy(budget: Budget, order: Hostile) -> None:
    if order.target in budget.population:
        raise Refusal(Why.NO_ENEMY_THERE, planet=order.target)
    report = budget.state.empires[budget.seat].reports.get(order.target)
    if report is None:
        raise Refusal(Why.UNEXPLORED, planet=order.target)
    if isinstance(order, moves.Spy):
        if report.owner is None:
            raise Refusal(Why.NO_ENEMY_THERE, planet=order.target)
        if len(order.missions) != 2 or order.missions[0] is order.missions[1]:
            raise Refusal(Why.TWO_MISSIONS)
        return
    monster = report.survey and has_monster(report.survey.traits, budget.content)
    if not report.inhabited and not (monster and isinstance(order, moves.Bombard)):
        raise Refusal(Why.NO_ENEMY_THERE, planet=order.target)
    if report.owner is not None and at_peace(budget.state, budget.seat, report.owner):
        raise Refusal(Why.AT_PEACE, planet=order.target, empire=report.owner)
    if isinstance(order, moves.Invade):
        if order.troops < 1:
            raise Refusal(Why.AT_LEAST_ONE)
        most = min(order.troops, budget.levies)
        if not 0 <= order.levies <= most:
            raise Refusal(Why.NO_LEVIES, most=most)


def _check_global(budget: Budget, order: Global) -> None:
    if len(budget.population) < 2:
        raise Refusal(Why.NEEDS_TWO_PLANETS)
    if not order.planets or len(set(order.planets)) < len(order.planets):
        raise Refusal(Why.CHOOSE_PLANETS)
    if isinstance(order, moves.Oppress) and (
        len(order.paying) != OPPRESSED_LEVELS or not set(order.paying) <= set(order.planets)
    ):
        raise Refusal(Why.WHO_PAYS)
