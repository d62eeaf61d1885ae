"""Another deal of all that one seat cannot see."""

from astrolabio.engine import Dice
from astrolabio.engine.codec import clone
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.rules.setup import deal_conflicts
from astrolabio.games.imperium.state import State


def redeal(real: State, seat: int, catalog: Catalog, dice: Dice) -> State:
    # Each pool is sorted before it is shuffled, so that nothing of the real order survives.
    state = clone(real)
    luck = dice.draw("redeal")
    state.imperium_deck = luck.shuffled(sorted(state.imperium_deck))
    state.conflict_deck = deal_conflicts(catalog, state.board.conflicts, luck)
    own = state.hands[seat]
    own.deck = luck.shuffled(sorted(own.deck))
    others = [hand for hand in state.hands if hand is not own]
    unseen = state.intrigue_deck + [card for hand in others for card in hand.intrigues]
    for hand in others:
        for card in hand.intrigues_known_to(seat):
            unseen.remove(card)
    unseen = luck.shuffled(sorted(unseen))
    for hand in others:
        cards, held = sorted(hand.cards + hand.deck), len(hand.cards)
        for card in hand.shown_cards:
            cards.remove(card)
        cards = hand.shown_cards + luck.shuffled(cards)
        hand.cards, hand.deck = cards[:held], cards[held:]
        known = hand.intrigues_known_to(seat)
        hand.intrigues = known + [unseen.pop() for _ in range(len(hand.intrigues) - len(known))]
        hand.stolen = [theft for theft in hand.stolen if theft.victim == seat]
        hand.drop_standing_orders()
    state.intrigue_deck = unseen
    return state
