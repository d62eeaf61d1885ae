"""Drawing, gaining, discarding and trashing cards."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.pieces import Trigger
from astrolabio.games.imperium.moves import Pile
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.table import House, without


def draw(play: Play, seat: int, count: int) -> int:
    """The discards are shuffled only when the deck cannot give all the cards, and go under it."""
    house, hand = play.state.houses[seat], play.state.hands[seat]
    if len(hand.deck) < count and house.discards:
        hand.deck[:0] = play.dice.draw("shuffle", seat).shuffled(sorted(house.discards))
        house.discards = ()
        play.announce(events.Reshuffled(seat))
    drawn = hand.deck[: -count - 1 : -1]
    if drawn:
        del hand.deck[-count:]
        hand.cards += drawn
        play.no_way_back()
        play.tell(seat, events.CardsSeen(seat, tuple(drawn)))
    return len(drawn)


def draw_in_turn(play: Play, count: int) -> None:
    """Cards drawn during a reveal are revealed too."""
    if drawn := draw(play, play.turn.seat, count):
        play.announce(events.Drew(play.turn.seat, drawn))
        if play.turn.revealing:
            show_hand(play)


def show_hand(play: Play, bonus: int = 0) -> None:
    house, shown = play.house, tuple(sorted(play.hand.cards))
    persuasion, swords = bonus, 0
    for name in shown:
        card = play.catalog.cards[name]
        persuasion += card.persuasion
        swords += card.swords
        if card.reveal:
            play.queue(name, "reveal")
    play.hand.cards.clear()
    if play.checkpoint is not None:
        play.checkpoint.cards += shown
    house.in_play += shown
    house.persuasion += persuasion
    house.swords += swords
    play.announce(events.Revealed(house.seat, shown, persuasion, swords))


def take_from_hand(play: Play, card: str) -> None:
    play.hand.cards.remove(card)
    if play.checkpoint is not None:
        play.checkpoint.cards.append(card)


def discard(play: Play, card: str) -> None:
    take_from_hand(play, card)
    play.house.discards += (card,)
    play.announce(events.Discarded(play.turn.seat, card))


def trash(play: Play, card: str, pile: Pile) -> None:
    house, reserve = play.house, play.state.board.reserve
    match pile:
        case Pile.HAND:
            take_from_hand(play, card)
        case Pile.IN_PLAY:
            house.in_play = without(house.in_play, card)
        case Pile.DISCARDS:
            house.discards = without(house.discards, card)
    house.cards = without(house.cards, card)
    if card in reserve:
        reserve[card] += 1
    else:
        house.trashed += (card,)
    play.announce(events.Trashed(house.seat, card))
    play.trigger(Trigger.TRASH)


def acquire(play: Play, card: str, price: int = 0) -> None:
    hand_out(play, play.house, card, price)
    if play.catalog.cards[card].bought:
        play.queue(card, "bought")


def hand_out(play: Play, house: House, card: str, price: int = 0) -> None:
    """From the row, which refills at once, or from the reserve; and into the discards."""
    state, board = play.state, play.state.board
    house.cards += (card,)
    house.discards += (card,)
    play.announce(events.Acquired(house.seat, card, price))
    if card in board.reserve:
        board.reserve[card] -= 1
    elif state.imperium_deck:
        gap, fresh = board.row.index(card), state.imperium_deck.pop()
        board.row = (*board.row[:gap], fresh, *board.row[gap + 1 :])
        play.no_way_back()
        play.announce(events.RowRefilled(fresh))
    else:
        board.row = without(board.row, card)
