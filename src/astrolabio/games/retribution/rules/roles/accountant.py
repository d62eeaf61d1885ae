"""Contable: asks during the day for the real value of its votes, and gets them at the close."""

from astrolabio.games.retribution.events.deeds import Audited
from astrolabio.games.retribution.moves import Audit
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, Role

CARD = Card(Role.ACCOUNTANT, free_uses=2, price=QUARTER_VOTE)


def ask(scene: Scene, sheet: Sheet, _: Audit) -> None:
    CARD.check(sheet)
    checks.by_day(scene.board)
    scene.order(sheet, audit=True)


def gets_the_list(scene: Scene) -> None:
    sheet = scene.holder(CARD.role)
    if sheet and sheet.orders.audit and CARD.use(scene, sheet):
        sheet.last_audit = scene.real_votes
        scene.log.tell(sheet.seat, Audited(sheet.seat, scene.real_votes))
