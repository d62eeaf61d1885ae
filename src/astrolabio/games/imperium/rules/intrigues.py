"""Drawing, stealing and playing intrigues."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Timing, Trigger
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules.effects import goods
from astrolabio.games.imperium.rules.effects.conditions import holds, shortfall
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Board, House, State, Theft
from astrolabio.games.imperium.terms import Phase

_PLAYED_IN = {Timing.PLOT: Phase.TURNS, Timing.COMBAT: Phase.COMBAT, Timing.ENDGAME: Phase.OVER}


def playable(state: State, catalog: Catalog) -> list[str]:
    """The intrigues that the seat whose turn it is can play now."""
    phase, house, held = state.phase, state.houses[state.turn.seat], state.hands[state.turn.seat].intrigues
    timely = sorted({card for card in held if _PLAYED_IN[catalog.intrigues[card].timing] is phase})
    return [card for card in timely if not obstacle(card, phase, house, state.board, catalog)]


def obstacle(card: str, phase: Phase, house: House, board: Board, catalog: Catalog) -> Refusal | None:
    """Why a seat that holds this intrigue cannot play it in its turn."""
    intrigue = catalog.intrigues[card]
    if _PLAYED_IN[intrigue.timing] is not phase or (phase is Phase.COMBAT and not house.fighters):
        return Refusal(Why.WRONG_TIMING, timing=intrigue.timing)
    if not holds(intrigue.needs, house, board, catalog):
        return Refusal(Why.REQUIREMENT, piece=card)
    return shortfall(house, intrigue.pay) if intrigue.pay else None


def play(scene: Scene, card: str) -> None:
    state, house, hand = scene.state, scene.house, scene.hand
    if card not in hand.intrigues:
        raise Refusal(Why.NOT_IN_HAND)
    intrigue = scene.catalog.intrigues[card]
    if refusal := obstacle(card, state.phase, house, state.board, scene.catalog):
        raise refusal
    hand.intrigues.remove(card)
    # Whoever knew of a card like this one can no longer be sure that it is still there.
    hand.stolen = [theft for theft in hand.stolen if theft.card != card]
    if scene.checkpoint is not None:
        scene.checkpoint.intrigues.append(card)
    state.board.intrigue_discards += (card,)
    state.passed.clear()
    house.schemes += 1
    scene.log.announce(events.IntriguePlayed(house.seat, card))
    if intrigue.pay:
        goods.pay(scene, intrigue.pay, card)
    scene.queue(card, "effects")
    if state.phase is not Phase.OVER:
        scene.trigger(Trigger.INTRIGUE)


def draw(scene: Scene, count: int, source: str) -> None:
    state, seat = scene.state, scene.turn.seat
    drawn = []
    for _ in range(count):
        if not state.intrigue_deck:
            state.intrigue_deck = scene.dice.draw("intrigues").shuffled(sorted(state.board.intrigue_discards))
            state.board.intrigue_discards = ()
        if state.intrigue_deck:
            drawn.append(state.intrigue_deck.pop())
    if drawn:
        scene.hand.intrigues += drawn
        scene.no_way_back()
        scene.log.announce(events.Gained(seat, source, intrigues=len(drawn)))
        scene.log.tell(seat, events.IntriguesSeen(seat, tuple(drawn)))


def steal(scene: Scene, least_held: int) -> None:
    thief = scene.turn.seat
    for victim in scene.state.clockwise(thief)[1:]:
        robbed = scene.state.hands[victim]
        if len(robbed.intrigues) >= least_held:
            card = scene.dice.draw("steal", thief, victim).pick(sorted(robbed.intrigues))
            robbed.intrigues.remove(card)
            # Those whom the victim had robbed cannot tell which card has moved on.
            robbed.stolen = []
            scene.hand.intrigues.append(card)
            scene.hand.stolen.append(Theft(card, victim))
            scene.no_way_back()
            scene.log.announce(events.Robbed(thief, victim))
            scene.log.tell((thief, victim), events.LootSeen(card))
