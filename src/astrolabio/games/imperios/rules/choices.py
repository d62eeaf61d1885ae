"""A useful sample of a seat's legal moves: each action on each target, from the nearest planet."""

from collections.abc import Iterator
from itertools import combinations

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import AnyMove, Order
from astrolabio.games.imperios.rules.diplomacy import offers, shipments
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between, at_peace
from astrolabio.games.imperios.rules.galaxy.planets import has_monster, nearest_ports
from astrolabio.games.imperios.rules.orders.costs import DEFENCE_PRICE, OPPRESSED_LEVELS, Budget
from astrolabio.games.imperios.rules.orders.editing import removal_of
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.terms import Attribute, Goods, Mission, Pact

_FIELDS, _PACTS = tuple(Attribute), tuple(Pact)
_MISSION_PAIRS = tuple(combinations(Mission, 2))
_PRICE_OF_AN_ADVANCE = Goods(money=3)


def choices(state: State, content: Catalog, seat: int) -> list[AnyMove]:
    if state.turn == DESIGN:
        return [moves.ChooseRace(race.id) for race in content.races]
    empire, budget = state.empires[seat], Budget(state, content, seat, state.empires[seat].orders)
    listed: list[AnyMove] = []
    if budget.actions > 0 and budget.population:
        spare = {planet: budget.spendable(planet) for planet in budget.population}
        listed += _at_home(budget, spare)
        listed += _voyages(budget, spare)
    listed += _diplomacy(state, content, seat)
    if empire.orders and not shipments.is_shipment(state, seat, empire.orders[-1]):
        listed.append(removal_of(empire.orders, len(empire.orders) - 1))
    listed.append(moves.Resume() if empire.ready else moves.Ready())
    return listed


def _at_home(budget: Budget, spare: dict[int, int]) -> Iterator[Order]:
    """`spare` is how many people each planet can spend."""
    population = budget.population
    for planet, levels in population.items():
        yield moves.Commerce(planet)
        if levels < budget.state.planets[planet].size:
            yield moves.Breed(planet)
        if budget.money >= DEFENCE_PRICE:
            yield moves.Defend(planet)
    capital = max(population, key=population.__getitem__)
    if budget.money > 0:
        yield moves.Produce(capital)
        for field in _FIELDS:
            yield moves.Research(capital, field, production=budget.production)
    if len(population) > 1 and (peopled := tuple(p for p in population if spare[p] > 1)):
        yield moves.Levy(peopled)
        if spare[capital] > OPPRESSED_LEVELS:
            yield moves.Oppress(peopled, (capital, capital))


def _voyages(budget: Budget, spare: dict[int, int]) -> Iterator[Order]:
    state, reports = budget.state, budget.state.empires[budget.seat].reports
    for target, (cells, origin) in nearest_ports(state, budget.population).items():
        if budget.content.band[cells].cost > budget.money:
            continue
        people = spare[origin]
        if people and (target in budget.population or target in budget.permits) and budget.room(target) > 0:
            yield moves.Transport(origin, target)
        if target not in budget.population:
            yield moves.Explore(origin, target)
        if (report := reports.get(target)) is None:
            continue
        if report.owner is not None:
            # The pair of missions changes with the turn and the target, so that the sample reaches them all.
            yield moves.Spy(origin, target, _MISSION_PAIRS[(state.turn + target) % len(_MISSION_PAIRS)])
            if at_peace(state, budget.seat, report.owner):
                continue
        if report.inhabited or (report.survey and has_monster(report.survey.traits, budget.content)):
            yield moves.Bombard(origin, target)
        if report.inhabited and (people or budget.levies):
            yield moves.Invade(origin, target, budget.levies + (people + 1) // 2, budget.levies)
        if not report.inhabited and report.survey and people:
            yield moves.Colonize(origin, target)


def _diplomacy(state: State, content: Catalog, seat: int) -> Iterator[AnyMove]:
    empire = state.empires[seat]
    for other in empire.contacts:
        if alliance := alliance_between(state, seat, other):
            yield moves.SetUpkeep(other, other in empire.stops_paying)
        if not state.empires[other].out and offers.can_offer(state, seat, other):
            if alliance is None:
                yield moves.OfferAlliance(other, _PACTS[state.turn % len(_PACTS)])
            if empire.advances:
                yield moves.OfferTrade(other, Goods(advances=(empire.advances[-1].id,)), _PRICE_OF_AN_ADVANCE)
    for offer in state.offers:
        if offer.sender == seat:
            yield moves.Withdraw(offer.receiver, offer.number)
        elif offer.receiver == seat:
            if offers.why_not_accept(state, content, offer) is None:
                yield moves.Accept(offer.sender, offer.number)
            yield moves.Decline(offer.sender, offer.number)
