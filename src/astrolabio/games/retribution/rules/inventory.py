"""Pieces and items coming into a player's hands, and leaving them."""

from astrolabio.games.retribution.events.goods import ItemGained, PiecesGained, PiecesLost, Source
from astrolabio.games.retribution.rules.checks import MOST_ITEMS
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Item
from astrolabio.games.retribution.tuples import without

PRICES = {
    Item.ROLE_SCANNER: 3,
    Item.SHIELD: 4,
    Item.MEDKIT: 6,
    Item.TOOL: 4,
    Item.BLASTER: 5,
    Item.SIDE_SCANNER: 7,
    Item.BOMB: 20,
}


def has_room(sheet: Sheet) -> bool:
    return len(sheet.items) < MOST_ITEMS


def gain_item(scene: Scene, sheet: Sheet, item: Item, source: Source) -> None:
    """Full hands get nothing."""
    if has_room(sheet):
        sheet.items += (item,)
        scene.log.tell(sheet.seat, ItemGained(sheet.seat, item, source))


def remove_item(sheet: Sheet, item: Item) -> None:
    sheet.items = without(sheet.items, item)
    if item is Item.BLASTER:
        own, first, _ = sheet.aims
        sheet.aims = (own, first if item in sheet.items else None, None)


def gain_pieces(scene: Scene, sheet: Sheet, pieces: int, source: Source) -> None:
    if pieces:
        sheet.pieces += pieces
        scene.log.tell(sheet.seat, PiecesGained(sheet.seat, pieces, source))


def take_pieces(scene: Scene, sheet: Sheet, pieces: int, source: Source) -> int:
    """Takes that many, or all that there are, and says how many."""
    taken = min(pieces, sheet.pieces)
    if taken:
        sheet.pieces -= taken
        scene.log.tell(sheet.seat, PiecesLost(sheet.seat, taken, source))
    return taken
