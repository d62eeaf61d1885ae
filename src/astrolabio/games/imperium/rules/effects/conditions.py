"""Conditions and costs. They read only what is face up, so bots and screens can ask them too."""

from astrolabio.engine import Refusal
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.vocabulary import GOODS, Condition, Cost, Goods, Multiplier, Tally
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.state import Board, House
from astrolabio.games.imperium.terms import FRIENDSHIP, Icon


def tally(
    count: Condition | Multiplier, house: House, board: Board, catalog: Catalog, source: str = ""
) -> int:
    """`source` is the piece that has the condition. A card does not count among its own bonds."""
    faction = count.faction
    match count.of:
        case Tally.INFLUENCE:
            return house.influence[faction] if faction else 0
        case Tally.BONDS:
            kin = [card for card in house.in_play if catalog.cards[card].faction is faction]
            return len(kin) - (source in kin)
        case Tally.OWNED:
            return sum(catalog.cards[card].faction is faction for card in house.cards)
        case Tally.ALLIANCES:
            held = [ally for ally, seat in board.alliances.items() if seat == house.seat]
            return held.count(faction) if faction else len(held)
        case Tally.FRIENDS:
            return sum(level >= FRIENDSHIP for level in house.influence.values())
        case Tally.PLACES:
            return [*board.control.values()].count(house.seat)
        case Tally.TRADERS:
            own = [space for space, seat in board.agents.items() if seat == house.seat]
            return [catalog.spaces[space].icon for space in own].count(Icon.TRADE)
        case Tally.TRASHED:
            return len(house.trashed)
        case Tally.SCHEMES:
            return house.schemes
        case Tally.FIGHTERS:
            return house.fighters
        case Tally.GARRISON:
            return house.garrison
        case Tally.COUNCIL:
            return int(house.council > 0)
        case Tally.SWORDMASTER:
            return int(house.swordmaster)


def holds(
    condition: Condition | None, house: House, board: Board, catalog: Catalog, source: str = ""
) -> bool:
    return condition is None or tally(condition, house, board, catalog, source) >= condition.at_least


def times(per: Multiplier, house: House, board: Board, catalog: Catalog, source: str = "") -> int:
    count = tally(per, house, board, catalog, source)
    return count if per.at_most is None else min(count, per.at_most)


def has_goods(house: House, goods: Goods) -> bool:
    return house.solari >= goods.solari and house.spice >= goods.spice and house.water >= goods.water


def can_pay(house: House, cost: Cost) -> bool:
    """Whether it has the goods and the troops. What the player must pick is another matter."""
    return has_goods(house, cost) and house.garrison >= cost.troops and house.fighters >= cost.fighters


def shortfall(house: House, cost: Goods) -> Refusal | None:
    for good in GOODS:
        if getattr(house, good) < getattr(cost, good):
            return _cannot_pay(good, getattr(cost, good), getattr(house, good))
    if isinstance(cost, Cost) and house.garrison < cost.troops:
        return _cannot_pay("troops", cost.troops, house.garrison)
    if isinstance(cost, Cost) and house.fighters < cost.fighters:
        return _cannot_pay("fighters", cost.fighters, house.fighters)
    return None


def _cannot_pay(good: str, price: int, held: int) -> Refusal:
    return Refusal(Why.CANNOT_PAY, price={good: price}, held=held)
