"""Offering, accepting and declining trades and alliances (R18, R19).

Each side is checked when its own empire commits to it, so that no answer tells anybody what the other has.
"""

from collections.abc import Iterable

from astrolabio.engine import Log, Refusal
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.events import AdvancesShown, Negotiated, Stage
from astrolabio.games.imperios.moves import OfferAlliance, OfferTrade, ShowAdvances, Transport
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.advances import advances_to_ask, is_current, reveal
from astrolabio.games.imperios.rules.diplomacy import shipments
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between
from astrolabio.games.imperios.rules.galaxy.intelligence import full_report
from astrolabio.games.imperios.rules.orders.costs import Budget
from astrolabio.games.imperios.rules.orders.legality import check_own, check_planet
from astrolabio.games.imperios.state import Empire, State
from astrolabio.games.imperios.terms import Advance, Alliance, Goods, Listing, Offer

# To one empire in one turn.
MOST_OFFERS = 6
MOST_MONEY = 9999
MOST_POPULATION = 10
NOTHING = Goods()


def can_offer(state: State, seat: int, receiver: int) -> bool:
    return state.empires[seat].offers_made.get(receiver, ()).count(state.turn) < MOST_OFFERS


def offer_alliance(state: State, seat: int, move: OfferAlliance, log: Log) -> None:
    number = _next_number(state, seat, move.receiver)
    if alliance_between(state, seat, move.receiver):
        raise Refusal(Why.ALREADY_ALLIED, empire=move.receiver)
    _send(state, Offer(seat, move.receiver, number, state.turn, move.pact), log)


def offer_trade(state: State, content: Catalog, seat: int, move: OfferTrade, log: Log) -> None:
    number = _next_number(state, seat, move.receiver)
    if move.gives == move.asks == NOTHING:
        raise Refusal(Why.EMPTY_TRADE)
    for goods in (move.gives, move.asks):
        _check_shape(state, goods)
    empire = state.empires[seat]
    landing = () if move.gives.landing is None else (move.gives.landing,)
    for planet in move.asks.planets + landing:
        if planet not in empire.reports or empire.reports[planet].owner != move.receiver:
            raise Refusal(Why.NOT_THEIR_PLANET, planet=planet, empire=move.receiver)
    transport = check_can_give(state, content, seat, move.gives, move.asks)
    shipments.check_other_side(state, seat, move)
    wanted = {advance.id: advance for advance in advances_to_ask(state, seat, move.receiver)}
    if not set(move.asks.advances) <= wanted.keys():
        raise Refusal(Why.UNKNOWN_ADVANCE, empire=move.receiver)
    given = _own_advances(state, seat, move.gives.advances)
    named = (*given, *(wanted[advance] for advance in move.asks.advances))
    listings = _listings(state, seat, move)
    reveal(state, seat, move.receiver, given)
    empire.held_back += [transport] if transport else []
    _send(
        state,
        Offer(seat, move.receiver, number, state.turn, None, move.gives, move.asks, named, listings),
        log,
    )


def show_advances(state: State, seat: int, move: ShowAdvances, log: Log) -> None:
    """It counts as one of the turn's offers, so that nobody can flood another's report."""
    _next_number(state, seat, move.receiver)
    if not (advances := _own_advances(state, seat, move.advances)):
        raise Refusal(Why.NO_SUCH_ADVANCE)
    _count_offer(state, seat, move.receiver)
    reveal(state, seat, move.receiver, advances)
    log.tell((seat, move.receiver), AdvancesShown(seat, move.receiver, tuple(advances)))


def _own_advances(state: State, seat: int, ids: Iterable[str]) -> list[Advance]:
    wanted = set(ids)
    advances = [advance for advance in state.empires[seat].advances if advance.id in wanted]
    if len(advances) < len(wanted):
        raise Refusal(Why.NO_SUCH_ADVANCE)
    return advances


def _listings(state: State, seat: int, move: OfferTrade) -> tuple[Listing, ...]:
    """Each planet of the trade by the sender's name for it. Whoever offers a planet also shows it."""
    listings = []
    for index in sorted({*_places(move.gives), *_places(move.asks)}):
        planet = state.planets[index]
        report = (
            full_report(planet, state.turn) if planet.owner == seat else state.empires[seat].reports[index]
        )
        name = report.survey.name if report.survey else ""
        listings.append(Listing(index, name, report.survey if index in move.gives.planets else None))
    return tuple(listings)


def _places(goods: Goods) -> tuple[int, ...]:
    return goods.planets if goods.landing is None else (*goods.planets, goods.landing)


def _next_number(state: State, seat: int, receiver: int) -> int:
    empire = state.empires[seat]
    if receiver not in empire.contacts or state.empires[receiver].out:
        raise Refusal(Why.NO_CONTACT)
    if not can_offer(state, seat, receiver):
        raise Refusal(Why.TOO_MANY_OFFERS, empire=receiver, most=MOST_OFFERS)
    return count_made(empire, receiver) + 1


def count_made(empire: Empire, receiver: int) -> int:
    return empire.earlier_offers.get(receiver, 0) + len(empire.offers_made.get(receiver, ()))


def _count_offer(state: State, seat: int, receiver: int) -> None:
    made = state.empires[seat].offers_made
    made[receiver] = (*made.get(receiver, ()), state.turn)


def _send(state: State, offer: Offer, log: Log) -> None:
    _count_offer(state, offer.sender, offer.receiver)
    state.offers.append(offer)
    log.tell((offer.sender, offer.receiver), Negotiated(offer, Stage.MADE))


def _check_shape(state: State, goods: Goods) -> None:
    repeats = len(set(goods.planets)) < len(goods.planets) or len(set(goods.advances)) < len(goods.advances)
    if repeats or not (0 <= goods.money <= MOST_MONEY and 0 <= goods.population <= MOST_POPULATION):
        raise Refusal(Why.BAD_GOODS, money=MOST_MONEY, population=MOST_POPULATION)
    if (goods.landing is None) != (goods.population == 0):
        raise Refusal(Why.NO_LANDING)
    for planet in _places(goods):
        check_planet(state, planet)


def check_can_give(state: State, content: Catalog, seat: int, gives: Goods, gets: Goods) -> Transport | None:
    """Raises `Refusal` unless the empire can do its part on top of its orders and its other deals.

    If it gives population, the result is the Transport that would carry it.
    """
    empire = state.empires[seat]
    budget = Budget(state, content, seat, empire.orders)
    if gives.money > max(0, budget.money):
        raise Refusal(Why.NO_MONEY, needed=gives.money, left=max(0, budget.money))
    _own_advances(state, seat, gives.advances)
    for planet in gives.planets:
        check_own(state, seat, planet)
        if budget.spendable(planet) < state.planets[planet].levels:
            raise Refusal(Why.PLANET_PROMISED, planet=planet)
    if gets.landing is not None:
        shipments.check_room(budget, gets.landing, gets.population)
    if gives.landing is None:
        return None
    budget.money -= gives.money
    budget.set_aside(gives, gets)
    return shipments.plan(budget, gives.landing, gives.population)


def find(state: State, sender: int, receiver: int, number: int) -> Offer:
    for offer in state.offers:
        if (offer.sender, offer.receiver, offer.number) == (sender, receiver, number):
            return offer
    raise Refusal(Why.NO_SUCH_OFFER)


def close(state: State, offer: Offer, stage: Stage, log: Log) -> None:
    state.offers.remove(offer)
    shipments.release(state, offer)
    log.tell((offer.sender, offer.receiver), Negotiated(offer, stage))


def why_not_accept(state: State, content: Catalog, offer: Offer) -> Refusal | None:
    try:
        check_can_give(state, content, offer.receiver, offer.asks, offer.gives)
    except Refusal as refusal:
        return refusal
    return None


def accept(state: State, content: Catalog, offer: Offer, log: Log) -> None:
    transports = {
        offer.receiver: check_can_give(state, content, offer.receiver, offer.asks, offer.gives),
        offer.sender: shipments.release(state, offer),
    }
    state.offers.remove(offer)
    log.tell((offer.sender, offer.receiver), Negotiated(offer, Stage.ACCEPTED))
    pair = {offer.sender, offer.receiver}
    if offer.pact is not None:
        state.alliances.append(Alliance((min(pair), max(pair)), offer.pact, state.turn + 1))
        for other in list(state.offers):
            if other.pact and {other.sender, other.receiver} == pair:
                close(state, other, Stage.LAPSED, log)
        return
    state.trades.append(offer)
    for giver, _, goods in offer.sides():
        state.empires[giver].money -= goods.money
        if transport := transports[giver]:
            state.empires[giver].orders.append(transport)
        elif goods.population:
            # An offer from a game saved by release 1 has nothing held back, so its giver writes the order.
            state.empires[giver].ready = False


def undo_hopeless_trades(state: State, log: Log) -> None:
    """Those whose planets, or one of whose parties, a resignation or a correction has just taken away."""
    for trade in list(state.trades):
        if any(
            state.empires[giver].out
            or any(state.planets[planet].owner != giver for planet in goods.planets)
            or (goods.landing is not None and state.planets[goods.landing].owner != taker)
            for giver, taker, goods in trade.sides()
        ):
            state.trades.remove(trade)
            for giver, _, goods in trade.sides():
                state.empires[giver].money += goods.money
            log.tell((trade.sender, trade.receiver), Negotiated(trade, Stage.PLANET_LOST))


def lapse(state: State, log: Log) -> None:
    """An offer stands through the turn after it is made, while its sender can still honour it."""
    purses = [empire.money for empire in state.empires]
    for offer in list(state.offers):
        sender = offer.sender
        if (
            offer.turn < state.turn - 1
            or state.empires[sender].out
            or state.empires[offer.receiver].out
            or offer.gives.money > purses[sender]
            or any(state.planets[planet].owner != sender for planet in offer.gives.planets)
            or not all(is_current(state, advance) for advance in offer.advances)
        ):
            close(state, offer, Stage.LAPSED, log)
        else:
            purses[sender] -= offer.gives.money


def plan_transports_again(state: State, content: Catalog, log: Log) -> None:
    """After the galaxy has changed. An offer that its sender can no longer ship, or find room for, lapses."""
    offers, state.offers = state.offers, [offer for offer in state.offers if not offer.moves_people]
    for empire in state.empires:
        empire.held_back = []
    for offer in [offer for offer in offers if offer.moves_people]:
        try:
            transport = check_can_give(state, content, offer.sender, offer.gives, offer.asks)
        except Refusal:
            log.tell((offer.sender, offer.receiver), Negotiated(offer, Stage.LAPSED))
        else:
            state.offers.append(offer)
            state.empires[offer.sender].held_back += [transport] if transport else []
    state.offers.sort(key=offers.index)
