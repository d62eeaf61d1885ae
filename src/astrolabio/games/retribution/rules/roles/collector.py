"""Recolector: can take an item from a fresh corpse."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.goods import Collected
from astrolabio.games.retribution.moves import Collect
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import Remains, State
from astrolabio.games.retribution.terms import QUARTER_VOTE, Item, Role
from astrolabio.games.retribution.tuples import without

CARD = Card(Role.COLLECTOR, free_uses=1, price=QUARTER_VOTE)


def within_reach(state: State) -> tuple[Remains, ...]:
    """In the order in which the deaths were announced, since the true one would tell who struck."""
    left = {remains.seat: remains for remains in state.hidden.remains if remains.items}
    return tuple(left[corpse] for corpse in state.board.fresh_corpses() if corpse in left)


def collect(scene: Scene, sheet: Sheet, move: Collect) -> None:
    CARD.check(sheet)
    checks.fresh_corpse(scene.board, move.corpse)
    if not any(r.seat == move.corpse and move.item in r.items for r in within_reach(scene.state)):
        raise Refusal(Why.NOT_ON_CORPSE, item=move.item)
    checks.free_hand(sheet)
    if CARD.use(scene, sheet):
        remove_from_corpse(scene.state, move.corpse, move.item)
        sheet.items += (move.item,)
        scene.log.tell(sheet.seat, Collected(sheet.seat, move.corpse, move.item))


def remove_from_corpse(state: State, corpse: int, item: Item) -> None:
    state.hidden.remains = tuple(
        Remains(corpse, without(remains.items, item)) if remains.seat == corpse else remains
        for remains in state.hidden.remains
    )
