"""Offering, accepting and declining trades and alliances (R18, R19).

Each side is checked when its own empire commits to it, so that no answer tells anybody what the other has.
"""

from astrolabio.engine import Log, Refusal
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.events import Negotiated, Stage
from astrolabio.games.imperios.moves import OfferAlliance, OfferTrade
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between
from astrolabio.games.imperios.rules.orders.costs import Budget
from astrolabio.games.imperios.rules.orders.legality import check_own, check_planet
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Advance, Alliance, Goods, Offer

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
    check_can_give(state, content, seat, move.gives, move.asks)
    empire = state.empires[seat]
    landing = () if move.gives.landing is None else (move.gives.landing,)
    for planet in move.asks.planets + landing:
        if planet not in empire.reports or empire.reports[planet].owner != move.receiver:
            raise Refusal(Why.NOT_THEIR_PLANET, planet=planet, empire=move.receiver)
    wanted = {advance.id: advance for advance in advances_to_ask(state, seat, move.receiver)}
    if not set(move.asks.advances) <= wanted.keys():
        raise Refusal(Why.UNKNOWN_ADVANCE, empire=move.receiver)
    named = [advance for advance in empire.advances if advance.id in move.gives.advances]
    named += [wanted[advance] for advance in move.asks.advances]
    offer = Offer(seat, move.receiver, number, state.turn, None, move.gives, move.asks, tuple(named))
    _send(state, offer, log)


def advances_to_ask(state: State, seat: int, partner: int) -> list[Advance]:
    """Those that the empire's spies have seen the partner hold, and that it lacks."""
    empire = state.empires[seat]
    held = {advance.id for advance in empire.advances}
    seen = empire.dossiers[partner].advances if partner in empire.dossiers else ()
    return [advance for advance in seen if advance.id not in held]


def _next_number(state: State, seat: int, receiver: int) -> int:
    empire = state.empires[seat]
    if receiver not in empire.contacts or state.empires[receiver].out:
        raise Refusal(Why.NO_CONTACT)
    if not can_offer(state, seat, receiver):
        raise Refusal(Why.TOO_MANY_OFFERS, empire=receiver, most=MOST_OFFERS)
    return len(empire.offers_made.get(receiver, ())) + 1


def _send(state: State, offer: Offer, log: Log) -> None:
    made = state.empires[offer.sender].offers_made
    made[offer.receiver] = (*made.get(offer.receiver, ()), state.turn)
    state.offers.append(offer)
    log.tell((offer.sender, offer.receiver), Negotiated(offer, Stage.MADE))


def _check_shape(state: State, goods: Goods) -> None:
    repeats = len(set(goods.planets)) < len(goods.planets) or len(set(goods.advances)) < len(goods.advances)
    if repeats or not (0 <= goods.money <= MOST_MONEY and 0 <= goods.population <= MOST_POPULATION):
        raise Refusal(Why.BAD_GOODS, money=MOST_MONEY, population=MOST_POPULATION)
    if (goods.landing is None) != (goods.population == 0):
        raise Refusal(Why.NO_LANDING)
    for planet in goods.planets if goods.landing is None else (*goods.planets, goods.landing):
        check_planet(state, planet)


def check_can_give(state: State, content: Catalog, seat: int, gives: Goods, gets: Goods) -> None:
    """Raises `Refusal` unless the empire can set this aside on top of its orders and its other deals."""
    empire = state.empires[seat]
    budget = Budget(state, content, seat, empire.orders)
    if gives.money > max(0, budget.money):
        raise Refusal(Why.NO_MONEY, needed=gives.money, left=max(0, budget.money))
    if not set(gives.advances) <= {advance.id for advance in empire.advances}:
        raise Refusal(Why.NO_SUCH_ADVANCE)
    for planet in gives.planets:
        check_own(state, seat, planet)
        if budget.spendable(planet) < state.planets[planet].levels:
            raise Refusal(Why.PLANET_PROMISED, planet=planet)
    if gets.landing is not None:
        check_own(state, seat, gets.landing)


def find(state: State, sender: int, receiver: int, number: int) -> Offer:
    for offer in state.offers:
        if (offer.sender, offer.receiver, offer.number) == (sender, receiver, number):
            return offer
    raise Refusal(Why.NO_SUCH_OFFER)


def close(state: State, offer: Offer, stage: Stage, log: Log) -> None:
    state.offers.remove(offer)
    log.tell((offer.sender, offer.receiver), Negotiated(offer, stage))


def why_not_accept(state: State, content: Catalog, offer: Offer) -> Refusal | None:
    try:
        check_can_give(state, content, offer.receiver, offer.asks, offer.gives)
    except Refusal as refusal:
        return refusal
    return None


def accept(state: State, content: Catalog, offer: Offer, log: Log) -> None:
    check_can_give(state, content, offer.receiver, offer.asks, offer.gives)
    close(state, offer, Stage.ACCEPTED, log)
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
        if goods.population:
            # The turn waits for the Transport order that it can only give now.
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
        ):
            close(state, offer, Stage.LAPSED, log)
        else:
            purses[sender] -= offer.gives.money
