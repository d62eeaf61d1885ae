"""Recolector: can take an item from a fresh corpse."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Collected
from astrolabio.games.retribution.moves import Collect
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.goods.inventory import check_room
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import without
from astrolabio.games.retribution.state import Player, Remains, State
from astrolabio.games.retribution.terms import Item, Power


def within_reach(state: State) -> tuple[Remains, ...]:
    """In the order in which the deaths were announced, since the true one would tell who struck."""
    left = {remains.seat: remains for remains in state.hidden.remains if remains.items}
    return tuple(left[corpse] for corpse in state.board.fresh_corpses() if corpse in left)


def collect(scene: Scene, player: Player, move: Collect) -> None:
    check_power(player, Power.COLLECTOR)
    checks.fresh_corpse(scene.board, move.corpse)
    if not any(r.seat == move.corpse and move.item in r.items for r in within_reach(scene.state)):
        raise Refusal(Why.NOT_ON_CORPSE, item=move.item)
    check_room(player)
    if spend_use(scene, player):
        remove_from_corpse(scene.state, move.corpse, move.item)
        player.items += (move.item,)
        scene.log.tell(player.seat, Collected(player.seat, move.corpse, move.item))


def remove_from_corpse(state: State, corpse: int, item: Item) -> None:
    state.hidden.remains = tuple(
        Remains(corpse, without(remains.items, item)) if remains.seat == corpse else remains
        for remains in state.hidden.remains
    )
