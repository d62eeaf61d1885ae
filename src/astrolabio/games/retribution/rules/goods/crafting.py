"""Making items out of pieces, and throwing them away."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.events import Crafted, Discarded
from astrolabio.games.retribution.moves import Craft, Discard
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import assassin
from astrolabio.games.retribution.rules.goods.inventory import check_room, remove_item
from astrolabio.games.retribution.rules.powers import mechanic, medic
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import Gene, Item, Power


def prices(catalog: Catalog, player: Player) -> dict[Item, int]:
    """What each item costs this player."""
    costs = catalog.prices.copy()
    if player.strain is Gene.ASSASSIN:
        costs[Item.BLASTER] = assassin.blaster_price(costs[Item.BLASTER])
    if player.power is Power.MEDIC:
        costs[Item.MEDKIT] = medic.price(costs[Item.MEDKIT])
    if player.power is Power.MECHANIC:
        costs[Item.TOOL] = mechanic.price(costs[Item.TOOL])
    return costs


def price(catalog: Catalog, player: Player, item: Item) -> int:
    return prices(catalog, player)[item]


def check(catalog: Catalog, board: Board, player: Player, item: Item) -> None:
    if player.crafted_on == board.day:
        raise Refusal(Why.ALREADY_CRAFTED)
    if item is Item.BOMB and not player.alien:
        raise Refusal(Why.ALIENS_ONLY)
    if item is Item.BLASTER and player.strain is Gene.ASSASSIN and item in player.items:
        raise Refusal(Why.ALREADY_ARMED)
    checks.has_pieces(player, price(catalog, player, item))
    check_room(player)


def craft(scene: Scene, player: Player, move: Craft) -> None:
    check(scene.catalog, scene.board, player, move.item)
    pieces = price(scene.catalog, player, move.item)
    player.pieces -= pieces
    player.items += (move.item,)
    player.crafted_on = scene.board.day
    scene.log.tell(player.seat, Crafted(player.seat, move.item, pieces))


def discard(scene: Scene, player: Player, move: Discard) -> None:
    checks.holds(player, move.item)
    remove_item(player, move.item)
    scene.log.tell(player.seat, Discarded(player.seat, move.item))
