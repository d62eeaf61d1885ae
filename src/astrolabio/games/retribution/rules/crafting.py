"""Making items out of pieces, and throwing them away."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.events.goods import Crafted, Discarded
from astrolabio.games.retribution.moves import Craft, Discard
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import assassin
from astrolabio.games.retribution.rules.inventory import PRICES, remove_item
from astrolabio.games.retribution.rules.roles.deck import CARDS
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Gene, Item


def price(sheet: Sheet, item: Item) -> int:
    if item is Item.BLASTER and sheet.strain is Gene.ASSASSIN:
        return assassin.BLASTER_PRICE
    return CARDS[sheet.role].discounts.get(item, PRICES[item])


def check(board: Board, sheet: Sheet, item: Item) -> None:
    if sheet.crafted_on == board.day:
        raise Refusal(Why.ALREADY_CRAFTED)
    check_means(sheet, item)


def check_means(sheet: Sheet, item: Item) -> None:
    if item is Item.BOMB and not sheet.alien:
        raise Refusal(Why.ALIENS_ONLY)
    if item is Item.BLASTER and sheet.strain is Gene.ASSASSIN and item in sheet.items:
        raise Refusal(Why.ALREADY_ARMED)
    checks.has_pieces(sheet, price(sheet, item))
    checks.free_hand(sheet)


def craft(scene: Scene, sheet: Sheet, move: Craft) -> None:
    check(scene.board, sheet, move.item)
    pieces = price(sheet, move.item)
    sheet.pieces -= pieces
    sheet.items += (move.item,)
    sheet.crafted_on = scene.board.day
    scene.log.tell(sheet.seat, Crafted(sheet.seat, move.item, pieces))


def discard(scene: Scene, sheet: Sheet, move: Discard) -> None:
    checks.holds(sheet, move.item)
    remove_item(sheet, move.item)
    scene.log.tell(sheet.seat, Discarded(sheet.seat, move.item))
