"""Why the heuristic chose a move, for a hint."""

from msgspec.structs import asdict

from astrolabio.engine import Cause
from astrolabio.engine.codec import tag_of
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.bot.outlook import Outlook, chance
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import AnyMove, Order, action_of
from astrolabio.games.imperios.view import View


def reason_for(view: View, content: Catalog, move: AnyMove) -> Cause | None:
    match move:
        case moves.SetOrders():
            outlook = Outlook(view, content)
            added = move.orders[len(outlook.empire.orders) :]
            return _for_order(outlook, added[0]) if added else None
        case moves.ChooseRace():
            levels = content.as_played(view.balanced).race[move.race].attributes.by_attribute()
            return Cause("choose_race", best=max(levels, key=levels.__getitem__))
        case moves.Accept() | moves.Decline():
            wanted = (move.sender, view.seat, move.number)
            offer = next(o for o in view.offers if (o.sender, o.receiver, o.number) == wanted)
            return Cause(f"{tag_of(move)}_{'alliance' if offer.pact else 'trade'}")
        case moves.OfferTrade():
            return Cause("sell" if move.asks.money else "share")
        case moves.OfferAlliance() | moves.SetUpkeep() | moves.Ready():
            return Cause(tag_of(move), **asdict(move))
    return None


def _for_order(outlook: Outlook, order: Order) -> Cause:
    """A whole turn is explained by the first order that it adds, which is the most urgent."""
    code, facts = action_of(order), asdict(order)
    if not isinstance(order, moves.Automatic):
        facts["chance"] = round(100 * chance(outlook.margin(order)))
    if isinstance(order, moves.Bombard) and not outlook.state.planets[order.target].population:
        code = "hunt"
    elif isinstance(order, moves.Explore) and order.target in outlook.empire.reports:
        code = "look_again"
    return Cause(code, **facts)
