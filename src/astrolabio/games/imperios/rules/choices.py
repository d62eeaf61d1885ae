"""A useful sample of a seat's legal moves: every action on every target, from the nearest planet, plainly."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.orders import (
    Bombard,
    Breed,
    Colonize,
    Commerce,
    Defend,
    Explore,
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


class Menu:
    """What a seat's list of orders does not change. Each voyage is listed after its fare."""

    __slots__ = ("colonies", "fleets", "invasions", "overtures", "transports")

    def __init__(self, budget: Budget) -> None:
        # These need nothing but the fare.
        self.fleets: list[tuple[int, Order]] = []
        # These need people too: (fare, origin, target).
        self.colonies: list[tuple[int, int, int]] = []
        self.invasions: list[tuple[int, int, int]] = []
        self.transports: list[tuple[int, int, int]] = []
        self._add_voyages(budget)
        self.overtures = _overtures(budget.state, budget.seat)

    def _add_voyages(self, budget: Budget) -> None:
        state, seat, own, bands = budget.state, budget.seat, budget.population, budget.content.band
        reports, fleets = state.empires[seat].reports, self.fleets
        for cells, origin, target in shortest_routes(state, tuple(own)):
            fare = bands[cells].cost
            if target in own or target in budget.permits:
                self.transports.append((fare, origin, target))
                if target in own:
                    continue
            fleets.append((fare, Explore(origin, target)))
            if target not in reports:
                continue
            report = reports[target]
            if report.owner is not None:
                # The pair of missions changes with the turn and the target, so the sample reaches them all.
                missions = _MISSION_PAIRS[(state.turn + target) % len(_MISSION_PAIRS)]
                fleets.append((fare, Spy(origin, target, missions)))
                if at_peace(state, seat, report.owner):
                    continue
            if report.inhabited:
                fleets.append((fare, Bombard(origin, target)))
                self.invasions.append((fare, origin, target))
            elif report.survey is not None:
                self.colonies.append((fare, origin, target))
                if report.survey.traits and has_monster(report.survey.traits, budget.content):
                    fleets.append((fare, Bombard(origin, target)))


def choices(state: State, content: Content, seat: int) -> list[AnyMove]:
    if state.turn == DESIGN:
        return [moves.ChooseRace(race.id) for race in content.races]
    empire, budget, menus = state.empires[seat], running_budget(state, content, seat), state.memo.menus
    if seat not in menus:
        menus[seat] = Menu(budget)
    listed: list[AnyMove] = []
    if budget.actions and budget.population:
        _list_at_home(budget, listed)
        if budget.money > 0:
            _list_abroad(budget, menus[seat], listed)
    if state.offers:
        listed += _answers(budget)
    listed += menus[seat].overtures
    if empire.orders:
        listed.append(moves.RemoveOrder(len(empire.orders) - 1))
    listed.append(_RESUME if empire.ready else _READY)
    return listed


def _list_at_home(budget: Budget, listed: list[AnyMove]) -> None:
    planets, money = budget.state.planets, budget.money
    capital, most, peopled = 0, -1, []
    for index, levels in budget.population.items():
        listed.append(Commerce(index))
        if levels < planets[index].size:
            listed.append(Breed(index))
        if money >= DEFENCE_PRICE:
            listed.append(Defend(index))
        if levels > 1 and index not in budget.promised:
            peopled.append(index)
        if levels > most:
            capital, most = index, levels
    if money > 0:
        listed += _projects(capital, budget.production)
    if peopled and len(budget.population) > 1:
        listed.append(Levy(tuple(peopled)))
        if most > OPPRESSED_LEVELS and capital in peopled:
            listed.append(Oppress(tuple(peopled), (capital, capital)))


@lru_cache(maxsize=512)
def _projects(planet: int, production: int) -> list[Order]:
    return [Produce(planet), *(Research(planet, field, production=production) for field in Attribute)]


def _list_abroad(budget: Budget, menu: Menu, listed: list[AnyMove]) -> None:
    money, levies = budget.money, budget.levies
    people = {p: budget.spendable(p) for p in budget.population} if budget.promised else budget.population
    for fare, order in menu.fleets:
        if fare <= money:
            listed.append(order)
    for fare, origin, target in menu.colonies:
        if fare <= money and people[origin]:
            listed.append(Colonize(origin, target))
    for fare, origin, target in menu.invasions:
        if fare <= money and (people[origin] or levies):
            listed.append(Invade(origin, target, levies + (people[origin] + 1) // 2, levies))
    for fare, origin, target in menu.transports:
        if fare <= money and people[origin] and budget.room(target) > 0:
            listed.append(Transport(origin, target))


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
        if alliance := alliance_between(state, seat, other):
            listed.append(moves.SetUpkeep(other, other in empire.stops_paying))
        if not state.empires[other].out and offers.can_offer(state, seat, other):
            if alliance is None:
                listed.append(moves.OfferAlliance(other, _PACTS[state.turn % len(_PACTS)]))
            if empire.advances:
                latest = Goods(advances=(empire.advances[-1].id,))
                listed.append(moves.OfferTrade(other, latest, _PRICE_OF_AN_ADVANCE))
    return listed
