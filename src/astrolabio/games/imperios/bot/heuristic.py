"""The heuristic bot. It sees what a player sees, and writes a whole turn's orders in one move."""

from astrolabio.engine import Draw
from astrolabio.games.imperios.bot import diplomacy, planner
from astrolabio.games.imperios.bot.outlook import Outlook
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import AnyMove, ChooseRace, Ready, Resume, SetOrders
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.view import View


def choose(view: View, content: Catalog, luck: Draw) -> AnyMove:
    if view.turn == DESIGN:
        return ChooseRace(luck.pick(content.races).id)
    return govern(Outlook(view, content), luck)


def govern(outlook: Outlook, luck: Draw) -> AnyMove:
    if answer := diplomacy.answer(outlook):
        return answer
    if not outlook.empire.orders and (proposal := diplomacy.propose(outlook, luck)):
        return proposal
    orders = planner.plan(outlook, luck)
    if orders != tuple(outlook.empire.orders):
        return SetOrders(orders)
    return Resume() if outlook.empire.ready else Ready()


def react(view: View, content: Catalog) -> AnyMove | None:
    """An offer that arrives after the bot is ready is answered at once."""
    if any(offer.receiver == view.seat for offer in view.offers):
        return diplomacy.answer(Outlook(view, content))
    return None
