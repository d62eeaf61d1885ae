"""Drawing, stealing and playing intrigues."""

from collections.abc import Iterable

from astrolabio.engine import Refusal
from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import Intrigue, Timing, Trigger
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.rules import goods
from astrolabio.games.imperium.rules.conditions import can_pay, holds, shortfall
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.state import Theft
from astrolabio.games.imperium.table import (
    COMBAT,
    OVER,
    TURNS,
    Board,
    House,
    Phase,
)

_PLAYED_IN = {Timing.PLOT: TURNS, Timing.COMBAT: COMBAT, Timing.ENDGAME: OVER}


def playable(held: Iterable[str], phase: Phase, house: House, board: Board, catalog: Catalog) -> list[str]:
    """Those with no `obstacle`, found without making a refusal for each of the rest."""
    found: list[str] = []
    if phase is not COMBAT or house.fighters:
        for card in held:
            intrigue = catalog.intrigues[card]
            if (
                _PLAYED_IN[intrigue.timing] is phase
                and card not in found
                and (intrigue.needs is None or holds(intrigue.needs, house, board, catalog))
                and (intrigue.pay is None or can_pay(house, intrigue.pay))
            ):
                found.append(card)
        found.sort()
    return found


def obstacle(
    intrigue: Intrigue, phase: Phase, house: House, board: Board, catalog: Catalog
) -> Refusal | None:
    """Why a seat that holds this intrigue cannot play it in its turn."""
    if _PLAYED_IN[intrigue.timing] is not phase or (phase is COMBAT and not house.fighters):
        return Refusal(Why.WRONG_TIMING, timing=intrigue.timing)
    if not holds(intrigue.needs, house, board, catalog):
        return Refusal(Why.REQUIREMENT, piece=intrigue.id)
    return shortfall(house, intrigue.pay) if intrigue.pay else None


def play_intrigue(play: Play, card: str) -> None:
    state, house, hand = play.state, play.house, play.hand
    if card not in hand.intrigues:
        raise Refusal(Why.NOT_IN_HAND)
    intrigue = play.catalog.intrigues[card]
    if refusal := obstacle(intrigue, state.phase, house, state.board, play.catalog):
        raise refusal
    hand.intrigues.remove(card)
    # Whoever knew of a card like this one can no longer be sure that it is still there.
    if hand.stolen:
        hand.stolen = [theft for theft in hand.stolen if theft.card != card]
    if play.checkpoint is not None:
        play.checkpoint.intrigues.append(card)
    state.board.intrigue_discards += (card,)
    state.passed.clear()
    house.schemes += 1
    play.announce(events.IntriguePlayed(house.seat, card))
    if intrigue.pay:
        goods.pay(play, intrigue.pay, card)
    play.queue(card, "effects")
    if state.phase is not OVER:
        play.trigger(Trigger.INTRIGUE)


def draw(play: Play, count: int, source: str) -> None:
    state, seat = play.state, play.turn.seat
    drawn = []
    for _ in range(count):
        if not state.intrigue_deck:
            state.intrigue_deck = play.dice.draw("intrigues").shuffled(sorted(state.board.intrigue_discards))
            state.board.intrigue_discards = ()
        if state.intrigue_deck:
            drawn.append(state.intrigue_deck.pop())
    if drawn:
        play.hand.intrigues += drawn
        play.no_way_back()
        play.announce(events.Gained(seat, source, intrigues=len(drawn)))
        play.tell(seat, events.IntriguesSeen(seat, tuple(drawn)))


def steal(play: Play, least_held: int) -> None:
    thief = play.turn.seat
    for victim in play.state.clockwise(thief)[1:]:
        robbed = play.state.hands[victim]
        if len(robbed.intrigues) >= least_held:
            card = play.dice.draw("steal", thief, victim).pick(sorted(robbed.intrigues))
            robbed.intrigues.remove(card)
            # Those whom the victim had robbed cannot tell which card has moved on.
            robbed.stolen = []
            play.hand.intrigues.append(card)
            play.hand.stolen.append(Theft(card, victim))
            play.no_way_back()
            play.announce(events.Robbed(thief, victim))
            play.tell((thief, victim), events.LootSeen(card))
