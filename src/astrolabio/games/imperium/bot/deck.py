"""Building a deck: what a card would add to it over the rounds that are left."""

from collections import Counter
from collections.abc import Sequence

from astrolabio.games.imperium.bot.worth import Worth
from astrolabio.games.imperium.content.catalog import Clause
from astrolabio.games.imperium.content.types import Card, Deck
from astrolabio.games.imperium.content.vocabulary import Condition, Multiplier, Tally
from astrolabio.games.imperium.rules.effects.conditions import tally
from astrolabio.games.imperium.terms import FACTION_OF_ICON, HAND

# What a card of a built deck does each time that it is drawn. One that does less only gets in the way.
_ORDINARY = 2.0


def usual_draw(worth: Worth) -> float:
    """What a new card has to beat. While the deck is poor, a modest one does."""
    owned = Counter(worth.house.cards)
    total = sum(copies * each_draw(worth, worth.catalog.cards[name]) for name, copies in owned.items())
    return min(_ORDINARY, total / owned.total()) if owned else 0.0


def buying(worth: Worth, name: str, usual: float) -> float:
    """`usual` is the deck's `usual_draw`."""
    draws = worth.horizon * (HAND + 0.7) / (len(worth.house.cards) + 2)
    card = worth.catalog.cards[name]
    at_once = worth.slot(name, "bought") + worth.towards(Tally.OWNED, 1, card.faction)
    return at_once + draws * (each_draw(worth, card) - usual)


def trashing(worth: Worth, name: str) -> float:
    draws = worth.horizon * HAND / len(worth.house.cards)
    thin = max(0, 10 - len(worth.house.cards)) * 0.6
    card = worth.catalog.cards[name]
    aims = worth.towards(Tally.OWNED, -1, card.faction)
    if card.deck is not Deck.RESERVE:
        aims += worth.towards(Tally.TRASHED, 1)
    return draws * (_ORDINARY + 0.5 - each_draw(worth, card)) - thin + aims


def best_purchase(worth: Worth, affordable: Sequence[str]) -> tuple[str, float]:
    """The first card of the best pair within the budget."""
    prices, budget = worth.catalog.prices, worth.house.persuasion
    usual = usual_draw(worth)
    values = {name: buying(worth, name, usual) for name in affordable}

    def with_the_change(name: str) -> float:
        others = (values[n] for n in affordable if n != name and prices[n] + prices[name] <= budget)
        return values[name] + 0.7 * max(0.0, max(others, default=0.0))

    best = max(affordable, key=with_the_change)
    return best, values[best]


def each_draw(worth: Worth, card: Card) -> float:
    factions = sum(icon in FACTION_OF_ICON for icon in card.icons)
    reach = min(factions, 1) * 1.3 + factions * 0.45 + (len(card.icons) - factions) * 0.3
    sent = reach + sum(_expected(worth, clause) for clause in worth.catalog.slots[card.id, "agent"])
    shown = card.persuasion * 1.0 + card.swords * 0.6
    shown += sum(_expected(worth, clause) for clause in worth.catalog.slots[card.id, "reveal"])
    # It is used for whichever suits the moment.
    return 0.8 * max(sent, shown) + 0.35 * min(sent, shown)


def _expected(worth: Worth, clause: Clause) -> float:
    effect = clause.effect
    value = worth.gain(clause)
    if effect.pay:
        value = 0.7 * max(0.0, value - worth.cost(effect.pay))
    if effect.per:
        value *= min(_usual(worth, effect.per), effect.per.at_most or 99)
    if effect.when:
        value *= min(1.0, _usual(worth, effect.when) / effect.when.at_least)
    return value


def _usual(worth: Worth, count: Condition | Multiplier) -> float:
    """What the count tends to be when a card asks, which for some is not what it is now."""
    house, catalog = worth.house, worth.catalog
    match count.of:
        case Tally.BONDS:
            kin = sum(catalog.cards[card].faction is count.faction for card in house.cards)
            return (kin + 0.7) * 3.5 / max(1, len(house.cards))
        case Tally.SCHEMES:
            return 0.4
        case Tally.TRADERS:
            return 0.7
        case Tally.FIGHTERS | Tally.GARRISON:
            return 2.0
    return tally(count, house, worth.view.board, catalog) + 0.4
