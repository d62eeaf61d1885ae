"""Pieces and items coming into a player's hands, and leaving them."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import ItemGained, PiecesGained, PiecesLost, PrizeLost, Source
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import without
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Item

MOST_ITEMS = 2


def has_room(player: Player) -> bool:
    return len(player.items) < MOST_ITEMS


def check_room(player: Player) -> None:
    if not has_room(player):
        raise Refusal(Why.HANDS_FULL)


def gain_item(scene: Scene, player: Player, item: Item, source: Source) -> None:
    if has_room(player):
        player.items += (item,)
        scene.log.tell(player.seat, ItemGained(player.seat, item, source))
    else:
        scene.log.tell(player.seat, PrizeLost(player.seat, item, source))


def remove_item(player: Player, item: Item) -> None:
    player.items = without(player.items, item)
    if item is Item.BLASTER:
        own, first, _ = player.aims
        player.aims = (own, first if item in player.items else None, None)


def gain_pieces(scene: Scene, player: Player, pieces: int, source: Source) -> None:
    if pieces:
        player.pieces += pieces
        scene.log.tell(player.seat, PiecesGained(player.seat, pieces, source))


def take_pieces(scene: Scene, player: Player, pieces: int, source: Source) -> int:
    """Takes that many, or all that there are, and says how many."""
    taken = min(pieces, player.pieces)
    if taken:
        player.pieces -= taken
        scene.log.tell(player.seat, PiecesLost(player.seat, taken, source))
    return taken
