"""A useful sample of a seat's legal moves: every action on every target, from the nearest planet, plainly."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.orders import (
    Bombard,
    Breed,
    Colonize,
    Commerce,
    Defend,
    Invade,
    Levy,
    Oppress,
    Order,
    Produce,
    Research,
    Spy,
    Transport,
)
from astrolabio.games.imperios.rules import offers
from astrolabio.games.imperios.rules.costs import DEFENCE_PRICE, OPPRESSED_LEVELS, Budget, running_budget
from astrolabio.games.imperios.rules.planets import has_monster
from astrolabio.games.imperios.rules.relations import alliance_between, at_peace
from astrolabio.games.imperios.rules.routes import shortest_routes
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.terms import Attribute, Goods, Mission, Pact

_PACTS = tuple(Pact)
_MISSION_PAIRS = tuple(combinations(Mission, 2))
_READY, _RESUME = moves.Ready(), moves.Resume()
_PRICE_OF_AN_ADVANCE = Goods(money=3)

# (fare, origin, target)
Route = tuple[int, int, int]


class Menu(Struct):
    """A seat's choices in one turn. Most orders change none of them, and then they are not listed again."""

    budget: Budget
    # Voyages that need nothing but money, beside their fares.
    fleets: list[Order]
    fares: list[int]
    # Those that need people too.
    transports: list[Route]
    colonies: list[Route]
    invasions: list[Route]
    overtures: list[AnyMove]
    # With this much money it can afford any of them.
    dearest: int
    # What was last listed. It holds until the budget has another `revision` or less than `enough` money.
    listed: list[AnyMove]
    revision: int = -1
    enough: int = 0


def choices(state: State, content: Content, seat: int) -> list[AnyMove]:
    if state.turn == DESIGN:
        return [moves.ChooseRace(race.id) for race in content.races]
    menu = state.memo.menus.get(seat) or _open_menu(state, content, seat)
    budget, empire = menu.budget, state.empires[seat]
    if not budget.actions:
        listed = menu.overtures.copy()
    else:
        if budget.revision != menu.revision or budget.money < menu.enough:
            _list_affordable(menu, budget)
        listed = menu.listed + menu.overtures
    if state.offers:
        listed += _answers(budget)
    if empire.orders:
        listed.append(moves.RemoveOrder(len(empire.orders) - 1))
    listed.append(_RESUME if empire.ready else _READY)
    return listed


def _open_menu(state: State, content: Content, seat: int) -> Menu:
    budget, empire = running_budget(state, content, seat), state.empires[seat]
    routes = shortest_routes(state, content, tuple(budget.population))
    abroad, fleets, fares = routes.abroad, routes.explorations.copy(), routes.fares.copy()
    transports, colonies, invasions = routes.domestic, [], []
    if budget.permits:
        transports = transports + [(*abroad[p], p) for p in sorted(budget.permits) if p in abroad]
    reports = empire.reports
    for target in abroad:
        if target not in reports:
            continue
        (fare, origin), report = abroad[target], reports[target]
        if report.owner is not None:
            # The pair of missions changes with the turn and the target, so that the sample reaches them all.
            fleets.append(Spy(origin, target, _MISSION_PAIRS[(state.turn + target) % len(_MISSION_PAIRS)]))
            fares.append(fare)
            if at_peace(state, seat, report.owner):
                continue
        if report.inhabited:
            invasions.append((fare, origin, target))
        elif report.survey is None:
            continue
        else:
            colonies.append((fare, origin, target))
            if not (report.survey.traits and has_monster(report.survey.traits, content)):
                continue
        fleets.append(Bombard(origin, target))
        fares.append(fare)
    dearest = content.dearest_fare if content.dearest_fare > DEFENCE_PRICE else DEFENCE_PRICE
    overtures = _overtures(state, seat) if empire.contacts else []
    menu = state.memo.menus[seat] = Menu(
        budget, fleets, fares, transports, colonies, invasions, overtures, dearest, []
    )
    return menu


def _list_affordable(menu: Menu, budget: Budget) -> None:
    money, dearest = budget.money, menu.dearest
    menu.revision, menu.enough = budget.revision, money if money < dearest else dearest
    listed = menu.listed = _at_home(budget) if budget.population else []
    if money < 1:
        return
    if money >= dearest:
        listed += menu.fleets
    else:
        for index, fare in enumerate(menu.fares):
            if fare <= money:
                listed.append(menu.fleets[index])
    people = {p: budget.spendable(p) for p in budget.population} if budget.promised else budget.population
    for fare, origin, target in menu.colonies:
        if fare <= money and people[origin]:
            listed.append(Colonize(origin, target))
    for fare, origin, target in menu.invasions:
        if fare <= money and (people[origin] or budget.levies):
            listed.append(Invade(origin, target, budget.levies + (people[origin] + 1) // 2, budget.levies))
    for fare, origin, target in menu.transports:
        if fare <= money and people[origin] and budget.room(target) > 0:
            listed.append(Transport(origin, target))


def _at_home(budget: Budget) -> list[AnyMove]:
    planets, guarded = budget.state.planets, budget.money >= DEFENCE_PRICE
    listed: list[AnyMove] = []
    capital, most, peopled = 0, -1, []
    for index, levels in budget.population.items():
        listed.append(Commerce(index))
        if levels < planets[index].size:
            listed.append(Breed(index))
        if guarded:
            listed.append(Defend(index))
        if levels > 1 and index not in budget.promised:
            peopled.append(index)
        if levels > most:
            capital, most = index, levels
    if budget.money > 0:
        listed += _projects(capital, budget.production)
    if peopled and len(budget.population) > 1:
        listed.append(Levy(tuple(peopled)))
        if most > OPPRESSED_LEVELS and capital in peopled:
            listed.append(Oppress(tuple(peopled), (capital, capital)))
    return listed


@lru_cache(maxsize=512)
def _projects(planet: int, production: int) -> list[Order]:
    return [Produce(planet), *(Research(planet, field, production=production) for field in Attribute)]


def _answers(budget: Budget) -> Iterator[AnyMove]:
    for offer in budget.state.offers:
        if offer.sender == budget.seat:
            yield moves.Withdraw(offer.receiver, offer.number)
        elif offer.receiver == budget.seat:
            if offers.why_not_accept(budget.state, budget.content, offer) is None:
                yield moves.Accept(offer.sender, offer.number)
            yield moves.Decline(offer.sender, offer.number)


def _overtures(state: State, seat: int) -> list[AnyMove]:
    empire = state.empires[seat]
    listed: list[AnyMove] = []
    for other in empire.contacts:
        alliance = alliance_between(state, seat, other) if state.alliances else None
        if alliance:
            listed.append(moves.SetUpkeep(other, other in empire.stops_paying))
        if not state.empires[other].out and offers.can_offer(state, seat, other):
            if alliance is None:
                listed.append(moves.OfferAlliance(other, _PACTS[state.turn % len(_PACTS)]))
            if empire.advances:
                latest = Goods(0, (empire.advances[-1].id,))
                listed.append(moves.OfferTrade(other, latest, _PRICE_OF_AN_ADVANCE))
    return listed
