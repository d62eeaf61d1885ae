"""Making items out of pieces, and throwing them away."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Crafted, Discarded
from astrolabio.games.retribution.moves import Craft, Discard
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import assassin
from astrolabio.games.retribution.rules.goods.inventory import PRICES, check_room, remove_item
from astrolabio.games.retribution.rules.powers import mechanic, medic
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import Gene, Item, Power


def price(player: Player, item: Item) -> int:
    if item is Item.BLASTER and player.strain is Gene.ASSASSIN:
        return assassin.BLASTER_PRICE
    if item is Item.MEDKIT and player.power is Power.MEDIC:
        return medic.MEDKIT_PRICE
    if item is Item.TOOL and player.power is Power.MECHANIC:
        return mechanic.TOOL_PRICE
    return PRICES[item]


def check(board: Board, player: Player, item: Item) -> None:
    if player.crafted_on == board.day:
        raise Refusal(Why.ALREADY_CRAFTED)
    if item is Item.BOMB and not player.alien:
        raise Refusal(Why.ALIENS_ONLY)
    if item is Item.BLASTER and player.strain is Gene.ASSASSIN and item in player.items:
        raise Refusal(Why.ALREADY_ARMED)
    checks.has_pieces(player, price(player, item))
    check_room(player)


def craft(scene: Scene, player: Player, move: Craft) -> None:
    check(scene.board, player, move.item)
    pieces = price(player, move.item)
    player.pieces -= pieces
    player.items += (move.item,)
    player.crafted_on = scene.board.day
    scene.log.tell(player.seat, Crafted(player.seat, move.item, pieces))


def discard(scene: Scene, player: Player, move: Discard) -> None:
    checks.holds(player, move.item)
    remove_item(player, move.item)
    scene.log.tell(player.seat, Discarded(player.seat, move.item))
