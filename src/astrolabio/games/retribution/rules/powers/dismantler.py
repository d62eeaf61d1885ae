"""Desmantelador: takes his own items apart, for one piece less than they cost."""

from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.events import Dismantled
from astrolabio.games.retribution.moves import Dismantle
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.goods.inventory import remove_item
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Item, Power


def salvage(catalog: Catalog, item: Item) -> int:
    return catalog.prices[item] - 1


def dismantle(scene: Scene, player: Player, move: Dismantle) -> None:
    check_power(player, Power.DISMANTLER)
    checks.holds(player, move.item)
    if spend_use(scene, player):
        remove_item(player, move.item)
        player.pieces += salvage(scene.catalog, move.item)
        scene.log.tell(player.seat, Dismantled(player.seat, move.item, salvage(scene.catalog, move.item)))
