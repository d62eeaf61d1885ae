"""Adding to a list of orders, reordering it, and removing from it."""

from collections.abc import Sequence

from astrolabio.engine import Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import Order, Transport
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.orders.costs import Budget
from astrolabio.games.imperios.rules.orders.legality import check_list, check_order
from astrolabio.games.imperios.state import State

# How many removed orders can be put back.
_RESTORABLE = 5


def add(state: State, content: Catalog, seat: int, order: Order) -> None:
    empire = state.empires[seat]
    budget = Budget(state, content, seat, empire.orders)
    if isinstance(order, Transport) and order.target in budget.permits and budget.room(order.target) < 1:
        # The giver may send a trade's people from another planet, in place of the Transport that it has.
        others = [o for o in empire.orders if not (isinstance(o, Transport) and o.target == order.target)]
        _set_orders(state, content, seat, [*others, order])
    else:
        check_order(budget, order)
        empire.orders.append(order)


def edit(state: State, content: Catalog, seat: int, move: moves.ListEdit) -> None:
    empire = state.empires[seat]
    orders, removed = list(empire.orders), list(empire.removed)
    match move:
        case moves.SetOrders():
            orders = list(move.orders)
        case moves.RemoveOrder():
            place = _place_of(orders, move)
            if move.copies not in (None, orders.count(orders[place])):
                raise Refusal(Why.NO_SUCH_ORDER)
            removed.append((place, orders.pop(place)))
        case moves.MoveOrder():
            place = _place_of(orders, move)
            to = place + move.by if move.to is None else move.to
            if not 0 <= to < len(orders):
                raise Refusal(Why.NO_SUCH_ORDER)
            orders.insert(to, orders.pop(place))
        case moves.RestoreOrder():
            if (entry := next((each for each in reversed(removed) if each[1] == move.order), None)) is None:
                raise Refusal(Why.NOTHING_TO_RESTORE)
            removed.remove(entry)
            orders.insert(*entry)
    _set_orders(state, content, seat, orders)
    empire.removed = removed[-_RESTORABLE:]


def removal_of(orders: Sequence[Order], place: int) -> moves.RemoveOrder:
    """The move that removes the order in that place, and that cannot remove another."""
    order = orders[place]
    return moves.RemoveOrder(order=order, copy=orders[:place].count(order), copies=orders.count(order))


def _place_of(orders: list[Order], move: moves.RemoveOrder | moves.MoveOrder) -> int:
    if move.order is None:
        places, chosen = list(range(len(orders))), move.index
    else:
        places, chosen = [place for place, order in enumerate(orders) if order == move.order], move.copy
    if chosen is None or not 0 <= chosen < len(places):
        raise Refusal(Why.NO_SUCH_ORDER)
    return places[chosen]


def _set_orders(state: State, content: Catalog, seat: int, orders: list[Order]) -> None:
    before = Budget(state, content, seat, state.empires[seat].orders)
    after = check_list(state, content, seat, orders)
    # Nobody can back out of a trade (R19).
    for landing, levels in after.permits.items():
        if after.room(landing) > max(0, before.room(landing)):
            raise Refusal(Why.TRANSPORT_PROMISED, planet=landing, levels=levels)
    state.empires[seat].orders = orders
