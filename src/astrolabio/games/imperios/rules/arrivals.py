"""What arrives in the Final phase: gains, passengers and trades (R2, R19)."""

from collections.abc import Iterable

from astrolabio.games.imperios.events import Landed, Negotiated, Stage
from astrolabio.games.imperios.rules import species
from astrolabio.games.imperios.rules.turn import Convoy, Turn
from astrolabio.games.imperios.state import Empire, People
from astrolabio.games.imperios.terms import Advance, Attribute, Goods, Offer


def collect_gains(turn: Turn, seat: int) -> None:
    empire, gains = turn.state.empires[seat], turn.gains[seat]
    empire.money += gains.money
    if gains.combate:
        empire.attributes[Attribute.COMBATE] += gains.combate
    if gains.advances:
        learn(empire, gains.advances)
    # Last turn's lapse, used or not (R10, R16).
    empire.production, empire.levies = gains.production, gains.levies
    empire.sabotage, empire.setbacks = gains.sabotage, gains.setbacks


def learn(empire: Empire, advances: Iterable[Advance]) -> None:
    """An empire holds each advance at most once (R11)."""
    for advance in advances:
        for held in empire.advances:
            if held.id == advance.id:
                break
        else:
            empire.advances.append(advance)
            for field in advance.fields:
                empire.attributes[field] += 1


def deliver(turn: Turn) -> None:
    """People arrive before any planet is handed over, and passengers before the newborn."""
    state = turn.state
    honoured = _land_convoys(turn) if turn.convoys or state.trades else []
    for seat, gains in turn.gains.items():
        for index in gains.births:
            if turn.kept(seat, index):
                planet = state.planets[index]
                species.join(planet.population, {seat: min(gains.births[index], planet.size - planet.levels)})
    for trade in honoured:
        for _, taker, goods in trade.sides():
            state.empires[taker].money += goods.money
            learn(state.empires[taker], [each for each in trade.advances if each.id in goods.advances])
            for index in goods.planets:
                turn.hand_over(index, taker)
    state.trades = []


def _land_convoys(turn: Turn) -> list[Offer]:
    """Returns the trades that hold."""
    trades = turn.state.trades
    landings = {(giver, goods.landing) for trade in trades for giver, _, goods in trade.sides()}
    for_sale = []
    for convoy in turn.convoys:
        if (convoy.seat, convoy.target) in landings:
            for_sale.append(convoy)
        else:
            _land(turn, convoy.seat, convoy.target, convoy.passengers)
    honoured = [trade for trade in trades if _honour(turn, trade, for_sale)]
    for convoy in for_sale:
        if convoy.passengers:
            # Their trade was undone, so they turn back unless they were sailing to a planet that fell.
            port = convoy.target if convoy.target in turn.changed_hands else convoy.origin
            _land(turn, convoy.seat, port, convoy.passengers)
    return honoured


def _honour(turn: Turn, trade: Offer, for_sale: list[Convoy]) -> bool:
    """Lands the trade's passengers, or else undoes the whole trade."""
    stage = Stage.DELIVERED
    for giver, taker, goods in trade.sides():
        landing_lost = goods.landing is not None and not turn.kept(taker, goods.landing)
        if landing_lost or not all(turn.kept(giver, planet) for planet in goods.planets):
            stage = Stage.PLANET_LOST
            break
        if sum(sum(hold.values()) for hold in _holds(for_sale, giver, goods)) < goods.population:
            stage = Stage.NOT_SHIPPED
    turn.log.tell((trade.sender, trade.receiver), Negotiated(trade, stage))
    for giver, taker, goods in trade.sides():
        if stage is not Stage.DELIVERED:
            turn.state.empires[giver].money += goods.money
        elif goods.landing is not None:
            passengers: People = {}
            for hold in _holds(for_sale, giver, goods):
                species.join(
                    passengers, species.take(hold, goods.population - sum(passengers.values()), giver)
                )
            _land(turn, taker, goods.landing, passengers)
    return stage is Stage.DELIVERED


def _holds(convoys: list[Convoy], giver: int, goods: Goods) -> list[People]:
    return [each.passengers for each in convoys if each.seat == giver and each.target == goods.landing]


def _land(turn: Turn, seat: int, index: int, passengers: People) -> None:
    planet = turn.state.planets[index]
    room = planet.size - planet.levels if turn.kept(seat, index) else 0
    lost = sum(species.take(passengers, sum(passengers.values()) - room, seat).values())
    species.join(planet.population, passengers)
    turn.log.tell(seat, Landed(index, sum(passengers.values()), lost))
