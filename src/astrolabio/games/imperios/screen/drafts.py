"""A half-made order: sensible defaults, changed by whatever the picks say that makes sense."""

import msgspec
from msgspec.structs import replace

from astrolabio.engine.codec import plain, typed
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.moves import ACTIONS, Order
from astrolabio.games.imperios.rules.orders.costs import OPPRESSED_LEVELS, Budget
from astrolabio.games.imperios.terms import Attribute, Mission
from astrolabio.widgets import Picks, read_fields

KINDS = {action: kind for kind, action in ACTIONS.items()}
INTERNAL = ("commerce", "research", "breed", "produce", "defend")
EXTERNAL = ("explore", "colonize", "invade", "bombard", "spy", "transport")
GLOBAL = ("levy", "oppress")


def plain_order(budget: Budget, action: str, planet: int, target: int) -> Order:
    """The order as the form first shows it. `target` matters only to external actions."""
    match action:
        case "research":
            attributes = budget.state.empires[budget.seat].attributes
            return moves.Research(planet, min(Attribute, key=attributes.__getitem__))
        case "spy":
            return moves.Spy(planet, target, (Mission.STEAL, Mission.BIOLOGY))
        case "invade":
            troops = max(1, budget.levies + budget.spendable(planet) // 2)
            return moves.Invade(planet, target, troops, budget.levies)
        case "transport" if target in budget.permits:
            return moves.Transport(planet, target, max(1, budget.room(target)))
        case "levy":
            return moves.Levy((planet,))
        case "oppress":
            return moves.Oppress((planet,), (planet,) * OPPRESSED_LEVELS)
    fields = {"planet": planet, "target": target} if action in EXTERNAL else {"planet": planet}
    order: Order = typed({"type": action, **fields}, KINDS[action])
    return order


def as_picked(order: Order, picks: Picks) -> Order:
    """Once the form has been touched its fields are the picks, and an unticked box is a missing one."""
    if "touched" not in picks:
        return order
    kind = type(order)
    fields = {**read_fields(kind, picks), "type": ACTIONS[kind]}
    # The planets were checked before this order was made.
    places = {name: getattr(order, name) for name in ("planet", "target") if hasattr(order, name)}
    try:
        picked: Order = typed({**plain(order), **fields, **places}, kind)
    except msgspec.ValidationError:
        return order
    if isinstance(picked, moves.Oppress) and picked.planets:
        paying = tuple(payer if payer in picked.planets else picked.planets[0] for payer in picked.paying)
        return replace(picked, paying=paying)
    if isinstance(picked, moves.Invade):
        return replace(picked, levies=min(picked.levies, picked.troops))
    return picked
