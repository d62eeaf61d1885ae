"""Drawing, gaining, discarding and trashing cards."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.types import Trigger
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import House
from astrolabio.games.imperium.terms import Pile


def draw(scene: Scene, seat: int, count: int) -> int:
    """The discards are shuffled only when the deck cannot give all the cards, and go under it."""
    house, hand = scene.state.houses[seat], scene.state.hands[seat]
    if len(hand.deck) < count and house.discards:
        hand.deck[:0] = scene.dice.draw("shuffle", seat).shuffled(sorted(house.discards))
        house.discards = ()
        scene.log.announce(events.Reshuffled(seat))
    if drawn := [hand.deck.pop() for _ in range(min(count, len(hand.deck)))]:
        hand.cards += drawn
        scene.no_way_back()
        scene.log.tell(seat, events.CardsSeen(seat, tuple(drawn)))
    return len(drawn)


def draw_in_turn(scene: Scene, count: int) -> None:
    """Cards drawn during a reveal are revealed too."""
    if drawn := draw(scene, scene.turn.seat, count):
        scene.log.announce(events.Drew(scene.turn.seat, drawn))
        if scene.turn.revealing:
            show_hand(scene)


def show_hand(scene: Scene, bonus: int = 0) -> None:
    house, hand = scene.house, scene.hand
    shown, persuasion, swords = tuple(sorted(hand.cards)), bonus, 0
    for card in shown:
        persuasion += scene.catalog.cards[card].persuasion
        swords += scene.catalog.cards[card].swords
        scene.queue(card, "reveal")
    hand.cards.clear()
    hand.shown_cards.clear()
    if scene.checkpoint is not None:
        scene.checkpoint.cards += shown
    house.in_play += shown
    house.persuasion += persuasion
    house.swords += swords
    scene.log.announce(events.Revealed(house.seat, shown, persuasion, swords))


def take_from_hand(scene: Scene, card: str) -> None:
    scene.hand.cards.remove(card)
    if card in scene.hand.shown_cards:
        scene.hand.shown_cards.remove(card)
    if scene.checkpoint is not None:
        scene.checkpoint.cards.append(card)


def discard(scene: Scene, card: str) -> None:
    take_from_hand(scene, card)
    scene.house.discards += (card,)
    scene.log.announce(events.Discarded(scene.turn.seat, card))


def trash(scene: Scene, card: str, pile: Pile) -> None:
    house, reserve = scene.house, scene.state.board.reserve
    match pile:
        case Pile.HAND:
            take_from_hand(scene, card)
        case Pile.IN_PLAY:
            house.in_play = _without(house.in_play, card)
        case Pile.DISCARDS:
            house.discards = _without(house.discards, card)
    house.cards = _without(house.cards, card)
    scene.turn.trashed += 1
    if card in reserve:
        reserve[card] += 1
    else:
        house.trashed += (card,)
    scene.log.announce(events.Trashed(house.seat, card))
    scene.trigger(Trigger.TRASH)


def acquire(scene: Scene, card: str, price: int = 0) -> None:
    hand_out(scene, scene.house, card, price)
    scene.queue(card, "bought")


def hand_out(scene: Scene, house: House, card: str, price: int = 0) -> None:
    """From the row, which refills at once, or from the reserve; and into the discards."""
    state, board = scene.state, scene.state.board
    house.cards += (card,)
    house.discards += (card,)
    scene.log.announce(events.Acquired(house.seat, card, price))
    if card in board.reserve:
        board.reserve[card] -= 1
    elif state.imperium_deck:
        gap, fresh = board.row.index(card), state.imperium_deck.pop()
        board.row = (*board.row[:gap], fresh, *board.row[gap + 1 :])
        scene.no_way_back()
        scene.log.announce(events.RowRefilled(fresh))
    else:
        board.row = _without(board.row, card)


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The same cards, less one copy of this one."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
