"""What arrives in the Final phase: gains, passengers and trades (R2, R19)."""

from collections.abc import Iterable

from astrolabio.games.imperios.events import Landed, Negotiated, Stage
from astrolabio.games.imperios.rules.galaxy import species
from astrolabio.games.imperios.rules.scene import Convoy, Scene
from astrolabio.games.imperios.state import Empire, People
from astrolabio.games.imperios.terms import Advance, Attribute, Goods, Offer


def collect_gains(scene: Scene, seat: int) -> None:
    empire, gains = scene.state.empires[seat], scene.gains[seat]
    empire.money += gains.money
    empire.attributes[Attribute.COMBATE] += gains.combate
    learn(empire, gains.advances)
    # These replace what last turn left, which lapses whether or not it was used (R10, R16).
    empire.production, empire.levies = gains.production, gains.levies
    empire.sabotage, empire.setbacks = gains.sabotage, gains.setbacks


def learn(empire: Empire, advances: Iterable[Advance]) -> None:
    """An empire holds each advance at most once (R11)."""
    for advance in advances:
        if all(held.id != advance.id for held in empire.advances):
            empire.advances.append(advance)
            for field in advance.fields:
                empire.attributes[field] += 1


def deliver(scene: Scene) -> None:
    """People arrive before any planet is handed over, and passengers before the newborn."""
    state = scene.state
    honoured = _land_convoys(scene)
    for seat, gains in scene.gains.items():
        for index in gains.births:
            if scene.kept(seat, index):
                planet = state.planets[index]
                species.join(planet.population, {seat: min(gains.births[index], planet.size - planet.levels)})
    for trade in honoured:
        for _, taker, goods in trade.sides():
            state.empires[taker].money += goods.money
            learn(state.empires[taker], [each for each in trade.advances if each.id in goods.advances])
            for index in goods.planets:
                scene.hand_over(index, taker)
    state.trades = []


def _land_convoys(scene: Scene) -> list[Offer]:
    """Returns the trades that hold."""
    trades = scene.state.trades
    landings = {(giver, goods.landing) for trade in trades for giver, _, goods in trade.sides()}
    for_sale = []
    for convoy in scene.convoys:
        if (convoy.seat, convoy.target) in landings:
            for_sale.append(convoy)
        else:
            _land(scene, convoy.seat, convoy.target, convoy.passengers)
    honoured = [trade for trade in trades if _honour(scene, trade, for_sale)]
    for convoy in for_sale:
        if convoy.passengers:
            # Their trade was undone, so they turn back unless they were sailing to a planet that fell.
            port = convoy.target if convoy.target in scene.changed_hands else convoy.origin
            _land(scene, convoy.seat, port, convoy.passengers)
    return honoured


def _honour(scene: Scene, trade: Offer, for_sale: list[Convoy]) -> bool:
    """Lands the trade's passengers, or else undoes the whole trade."""
    stage = Stage.DELIVERED
    for giver, taker, goods in trade.sides():
        landing_lost = goods.landing is not None and not scene.kept(taker, goods.landing)
        if landing_lost or not all(scene.kept(giver, planet) for planet in goods.planets):
            stage = Stage.PLANET_LOST
            break
        if sum(sum(hold.values()) for hold in _holds(for_sale, giver, goods)) < goods.population:
            stage = Stage.NOT_SHIPPED
    scene.log.tell((trade.sender, trade.receiver), Negotiated(trade, stage))
    for giver, taker, goods in trade.sides():
        if stage is not Stage.DELIVERED:
            scene.state.empires[giver].money += goods.money
        elif goods.landing is not None:
            passengers: People = {}
            for hold in _holds(for_sale, giver, goods):
                species.join(
                    passengers, species.take(hold, goods.population - sum(passengers.values()), giver)
                )
            _land(scene, taker, goods.landing, passengers)
    return stage is Stage.DELIVERED


def _holds(convoys: list[Convoy], giver: int, goods: Goods) -> list[People]:
    return [each.passengers for each in convoys if each.seat == giver and each.target == goods.landing]


def _land(scene: Scene, seat: int, index: int, passengers: People) -> None:
    planet = scene.state.planets[index]
    room = planet.size - planet.levels if scene.kept(seat, index) else 0
    lost = sum(species.take(passengers, sum(passengers.values()) - room, seat).values())
    species.join(planet.population, passengers)
    scene.tell(seat, Landed(index, sum(passengers.values()), lost))
