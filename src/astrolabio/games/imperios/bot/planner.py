"""Filling a turn's list. While there are actions left, the bot adds the idea with the best net gain."""

from collections.abc import Iterable

from msgspec.structs import replace

from astrolabio.engine import Draw
from astrolabio.games.imperios.bot.ideas import Idea, ideas, refills
from astrolabio.games.imperios.bot.outlook import Outlook, chance
from astrolabio.games.imperios.moves import (
    Automatic,
    Bombard,
    Colonize,
    Explore,
    Invade,
    Order,
    Research,
    Spy,
)
from astrolabio.games.imperios.rules.orders.costs import Budget, price, toll
from astrolabio.games.imperios.rules.orders.legality import refusal_of, still_possible


def plan(outlook: Outlook, luck: Draw) -> tuple[Order, ...]:
    """The orders already given, and then as many more as there is room for."""
    given = tuple(outlook.empire.orders)
    budget = Budget(outlook.state, outlook.content, outlook.seat, given)
    if not outlook.own or not budget.actions:
        return given
    pool = _weighed(ideas(outlook), outlook, luck)
    chosen: list[Order] = []
    while budget.actions and (idea := _best(pool, outlook, budget)):
        budget.spend(idea.order)
        chosen.append(idea.order)
        if isinstance(idea.order, Invade):
            pool = [each for each in pool if not _wasted_by(idea.order, each.order)]
        pool = [each._replace(gain=each.gain * idea.again) if each.aim == idea.aim else each for each in pool]
        if isinstance(idea.order, Invade | Colonize):
            # Those who leave make room.
            port = idea.order.planet
            pool = [each for each in pool if each.aim != f"fill {port}"]
            pool += _weighed(refills(outlook, port, budget.population), outlook, luck)
    chosen.sort(key=outlook.urgency, reverse=True)
    _spend_production(chosen, budget.production, outlook)
    return given + still_possible(Budget(outlook.state, outlook.content, outlook.seat, given), chosen)


def _weighed(found: Iterable[Idea], outlook: Outlook, luck: Draw) -> list[Idea]:
    def liking(idea: Idea) -> float:
        return outlook.appetite(idea.order) * luck.between(100 - outlook.whim, 100 + outlook.whim) / 100

    return [idea._replace(gain=idea.gain * liking(idea)) for idea in found if idea.gain > 0]


def _wasted_by(invasion: Invade, order: Order) -> bool:
    return isinstance(order, (Bombard, Explore, Spy)) and order.target == invasion.target


def _best(pool: list[Idea], outlook: Outlook, budget: Budget) -> Idea | None:
    best, best_net = None, 0.0
    for idea in sorted(pool, key=lambda idea: -idea.gain):
        if idea.gain <= best_net:
            break
        net = idea.gain - _cost(idea.order, outlook, budget)
        if net > best_net and refusal_of(budget, idea.order) is None:
            best, best_net = idea, net
    return best


def _cost(order: Order, outlook: Outlook, budget: Budget) -> float:
    cost = outlook.coin * price(outlook.state, outlook.content, order)
    for index, levels in toll(order).items():
        planet = outlook.state.planets[index]
        spent = planet.levels - budget.population[index]
        if levels >= budget.population[index]:
            return float("inf")
        cost += sum(outlook.level_of_people(planet, spent + level) for level in range(levels))
    return cost


def _spend_production(orders: list[Order], points: int, outlook: Outlook) -> None:
    """Each point goes to the roll whose chance it raises most, weighed by what is at stake."""

    def use(order: Order) -> float:
        if isinstance(order, Automatic):
            return -1.0
        margin = outlook.margin(order)
        stake = 4 if isinstance(order, (Invade, Colonize)) else 2 if isinstance(order, (Research, Spy)) else 1
        return stake * (chance(margin + 1) - chance(margin))

    for _ in range(points if orders else 0):
        place = max(range(len(orders)), key=lambda place: use(orders[place]))
        order = orders[place]
        if not isinstance(order, Automatic):
            orders[place] = replace(order, production=order.production + 1)
