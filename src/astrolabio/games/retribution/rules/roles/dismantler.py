"""Desmantelador: takes his own items apart, for one piece less than they cost."""

from astrolabio.games.retribution.events.goods import Dismantled
from astrolabio.games.retribution.moves import Dismantle
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.inventory import PRICES, remove_item
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, Item, Role

CARD = Card(Role.DISMANTLER, free_uses=2, price=QUARTER_VOTE)


def salvage(item: Item) -> int:
    return PRICES[item] - 1


def dismantle(scene: Scene, sheet: Sheet, move: Dismantle) -> None:
    CARD.check(sheet)
    checks.holds(sheet, move.item)
    if CARD.use(scene, sheet):
        remove_item(sheet, move.item)
        sheet.pieces += salvage(move.item)
        scene.log.tell(sheet.seat, Dismantled(sheet.seat, move.item, salvage(move.item)))
