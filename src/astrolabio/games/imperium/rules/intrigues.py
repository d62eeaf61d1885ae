"""Drawing, stealing and playing intrigues."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Timing, Trigger
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules.effects import goods
from astrolabio.games.imperium.rules.effects.conditions import holds, shortfall
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import Board, Hand, House, State, Theft
from astrolabio.games.imperium.terms import MOST_REPEATS, Phase, Unless

_PLAYED_IN = {Timing.PLOT: Phase.TURNS, Timing.COMBAT: Phase.COMBAT, Timing.ENDGAME: Phase.OVER}


def playable(state: State, catalog: Catalog) -> list[str]:
    """The intrigues that the seat whose turn it is can play now."""
    phase, house, held = state.phase, state.houses[state.turn.seat], state.hands[state.turn.seat].intrigues
    return [
        card
        for card in sorted(set(held))
        if _PLAYED_IN[catalog.intrigues[card].timing] is phase
        and not obstacle(card, phase, house, state.board, catalog)
    ]


def obstacle(card: str, phase: Phase, house: House, board: Board, catalog: Catalog) -> Refusal | None:
    """Why a seat that holds this intrigue cannot play it in its turn."""
    intrigue = catalog.intrigues[card]
    if _PLAYED_IN[intrigue.timing] is not phase or (phase is Phase.COMBAT and not house.fighters):
        return Refusal(Why.WRONG_TIMING, timing=intrigue.timing)
    if house.schemes >= MOST_REPEATS and phase is not Phase.OVER:
        return Refusal(Why.TOO_MANY_INTRIGUES, most=MOST_REPEATS)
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
    _take_from_hand(hand, card)
    if scene.checkpoint is not None:
        scene.checkpoint.intrigues.append(card)
    state.board.intrigue_discards += (card,)
    state.passed.clear()
    for other in state.hands:
        if state.phase is Phase.COMBAT and other is not hand and other.unless is Unless.INTRIGUE:
            other.passing, other.unless = False, None
    house.schemes += 1
    scene.log.announce(events.IntriguePlayed(house.seat, card))
    if intrigue.pay:
        goods.pay(scene, intrigue.pay, card)
    scene.queue(card, "effects")
    if state.phase is not Phase.OVER:
        scene.trigger(Trigger.INTRIGUE)


def _take_from_hand(hand: Hand, card: str) -> None:
    """Whoever knew of a card like this one, and sees it go, can count on one fewer."""
    hand.intrigues.remove(card)
    if card in hand.shown_intrigues:
        hand.shown_intrigues.remove(card)
    else:
        for theft in {theft for theft in hand.stolen if theft.card == card}:
            hand.stolen.remove(theft)


def draw(scene: Scene, count: int, source: str) -> None:
    state, seat = scene.state, scene.turn.seat
    drawn = []
    for _ in range(count):
        if not state.intrigue_deck:
            _remake_deck(scene, source)
        if state.intrigue_deck:
            drawn.append(state.intrigue_deck.pop())
    if drawn:
        scene.hand.intrigues += drawn
        scene.no_way_back()
        scene.log.announce(events.Gained(seat, source, intrigues=len(drawn)))
        scene.log.tell(seat, events.IntriguesSeen(seat, tuple(drawn)))


def _remake_deck(scene: Scene, drawing: str) -> None:
    """From the discards. An intrigue that is still resolving lies face up too, but is not one of them yet."""
    state, clauses = scene.state, scene.catalog.clauses
    face_up = list(state.board.intrigue_discards)
    at_work = {drawing, *(clauses[each.effect].source for each in scene.turn.steps if each.effect in clauses)}
    resolving = tuple(sorted(at_work.intersection(face_up)))
    for card in resolving:
        face_up.remove(card)
    state.intrigue_deck = scene.dice.draw("intrigues").shuffled(sorted(face_up))
    state.board.intrigue_discards = resolving
    scene.log.announce(events.IntriguesReshuffled(len(face_up), resolving))


def steal(scene: Scene, least_held: int) -> None:
    thief = scene.turn.seat
    for victim in scene.state.clockwise(thief)[1:]:
        robbed = scene.state.hands[victim]
        if len(robbed.intrigues) >= least_held:
            card = scene.dice.draw("steal", thief, victim).pick(sorted(robbed.intrigues))
            _take_from_hand(robbed, card)
            # The other seats cannot tell which card has gone, so only the thief is still sure of any.
            robbed.stolen = [Theft(known, thief) for known in robbed.intrigues_known_to(thief)]
            robbed.shown_intrigues = []
            scene.hand.intrigues.append(card)
            scene.hand.stolen.append(Theft(card, victim))
            scene.no_way_back()
            scene.log.announce(events.Robbed(thief, victim))
            scene.log.tell((thief, victim), events.LootSeen(card))
