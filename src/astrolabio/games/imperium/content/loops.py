"""Effects that feed themselves.

Only two things come back within a round: a played intrigue, when its deck is remade, and a trashed card of
the reserve. Content that lives off either is refused here. A chain that needs luck, or a long way round, is
let through, and stops at `MOST_REPEATS`.
"""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from astrolabio.engine import Cause, Flaw
from astrolabio.games.imperium.content.types import Card, Content, Deck, Timing, Trigger, place_of
from astrolabio.games.imperium.content.vocabulary import Effect, Effects


def loops(content: Content) -> Iterator[Flaw]:
    reserve = [card for card in content.cards if card.deck is Deck.RESERVE]
    yield from _cards_that_bring_each_other(content)
    yield from _cards_that_reveal_themselves(reserve)
    yield from _cards_that_pay_for_themselves(reserve)
    yield from _leaders_that_feed_themselves(content, reserve)
    yield from _intrigues_that_never_run_out(content)


def _cards_that_bring_each_other(content: Content) -> Iterator[Flaw]:
    """Gaining a card sets off its `bought` effects, which may gain another."""
    cards = {card.id: card for card in content.cards if card.bought and card.deck is not Deck.STARTING}
    # A card leads to those that it takes, and to a budget, which leads to the cards that it can afford.
    leads_to: dict[str | int, list[str | int]] = {}
    for card in cards.values():
        effects = _with_options(card.bought)
        budget = max(effect.acquire for effect in effects)
        leads_to[card.id] = [budget, *(effect.take for effect in effects if effect.take)]
        if budget not in leads_to:
            leads_to[budget] = [each.id for each in cards.values() if each.cost and each.cost <= budget]
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        chain = [cards[node] for node in error.args[1][1:] if node in cards]
        yield place_of(chain[0], "bought"), Cause("loop.gains", cards=tuple(card.name for card in chain))


def _cards_that_reveal_themselves(reserve: list[Card]) -> Iterator[Flaw]:
    for card in reserve:
        effects = _with_options(card.reveal)
        if _trashes(effects) and any(e.take == card.id for e in effects) and any(e.draw for e in effects):
            yield place_of(card, "reveal"), Cause("loop.reveals")


def _cards_that_pay_for_themselves(reserve: list[Card]) -> Iterator[Flaw]:
    for card in reserve:
        if _refunds(card, card.bought):
            yield place_of(card, "bought"), Cause("loop.refunds", card=card.name)


def _leaders_that_feed_themselves(content: Content, reserve: list[Card]) -> Iterator[Flaw]:
    reserve = [card for card in reserve if not _refunds(card, card.bought)]
    for leader in content.leaders:
        effects, place = _with_options(leader.standing), place_of(leader, "standing")
        if leader.on is Trigger.INTRIGUE and any(effect.intrigues for effect in effects):
            yield place, Cause("loop.leader_draws")
        elif leader.on is Trigger.TRASH and any(effect.take or effect.acquire for effect in effects):
            yield place, Cause("loop.leader_gains")
        elif leader.on is Trigger.BUY:
            refunded = (card for card in reserve if _refunds(card, card.bought + leader.standing))
            if card := next(refunded, None):
                yield place, Cause("loop.refunds", card=card.name)


def _intrigues_that_never_run_out(content: Content) -> Iterator[Flaw]:
    """On average, each that is played brings another. One alone cannot draw itself."""
    played = [intrigue for intrigue in content.intrigues if intrigue.timing is not Timing.ENDGAME]
    draws = {each.id: sum(_most(effect, "intrigues") for effect in each.effects) for each in played}
    drawing = [each for each in played if draws[each.id]]
    drawn = sum(each.copies * draws[each.id] for each in drawing)
    deck = sum(each.copies for each in content.intrigues)
    if sum(each.copies for each in drawing) > 1 and drawn >= deck:
        worst = max(drawing, key=lambda each: each.copies * draws[each.id])
        yield place_of(worst, "effects"), Cause("loop.intrigues", drawn=drawn, deck=deck)


def _refunds(card: Card, on_buying: Effects) -> bool:
    """Buying it gives back its price, and a way to return it to its pile."""
    refund = sum(_most(effect, "persuasion") for effect in on_buying)
    return card.cost is not None and refund >= card.cost and _trashes(_with_options(on_buying))


def _trashes(effects: list[Effect]) -> bool:
    return any(effect.trash or effect.trash_self or (effect.pay and effect.pay.trash) for effect in effects)


def _most(effect: Effect, gain: str) -> int:
    return int(getattr(effect, gain)) + max((_most(option, gain) for option in effect.either), default=0)


def _with_options(effects: Effects) -> list[Effect]:
    return [each for effect in effects for each in (effect, *_with_options(effect.either))]
