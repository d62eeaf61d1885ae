"""Enterrador de Roles: can learn the role of a fresh corpse."""

from astrolabio.games.retribution.rules.knowledge import learn, role_of
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, Role

CARD = Card(Role.ROLE_UNDERTAKER, free_uses=3, price=QUARTER_VOTE)


def knows(sheet: Sheet, corpse: int) -> bool:
    return any(found.subject == corpse and found.role is not None for found in sheet.findings)


def examine(scene: Scene, sheet: Sheet, corpse: int) -> None:
    if CARD.use(scene, sheet):
        learn(scene, sheet, role_of(scene, corpse))
