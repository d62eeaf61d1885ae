"""Jefe de Personal: keeps the list whose top enters rooms first, and dies in a tie."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.deeds import Reordered
from astrolabio.games.retribution.moves import Reorder
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers import Card, exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, Role

# The price is that of a change at once. The night's change is free.
CARD = Card(Role.PERSONNEL_CHIEF, price=QUARTER_VOTE)


def reorder(scene: Scene, sheet: Sheet, move: Reorder) -> None:
    if sheet.role is not CARD.role:
        raise Refusal(Why.NOT_YOUR_POWER)
    if tuple(sorted(move.order)) != scene.board.living:
        raise Refusal(Why.BAD_PERSONNEL)
    if move.now:
        CARD.check(sheet)
        if CARD.use(scene, sheet):
            _rewrite(scene, sheet, move.order)
    else:
        checks.by_night(scene.board)
        scene.order(sheet, personnel=tuple(move.order))


def rewrites_the_list(scene: Scene) -> None:
    sheet = scene.holder(CARD.role)
    if sheet and sheet.orders.personnel and exert(scene, sheet):
        _rewrite(scene, sheet, sheet.orders.personnel)


def _rewrite(scene: Scene, sheet: Sheet, order: tuple[int, ...]) -> None:
    scene.state.hidden.personnel = tuple(order)
    scene.log.tell(sheet.seat, Reordered(sheet.seat, tuple(order)))
