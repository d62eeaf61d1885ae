"""Enterrador de Alineamientos: can learn the alignment of a fresh corpse."""

from astrolabio.games.retribution.rules.knowledge import learn, side_of
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, Role

CARD = Card(Role.SIDE_UNDERTAKER, free_uses=2, price=QUARTER_VOTE)


def knows(sheet: Sheet, corpse: int) -> bool:
    return any(found.subject == corpse and found.alien is not None for found in sheet.findings)


def examine(scene: Scene, sheet: Sheet, corpse: int) -> None:
    if CARD.use(scene, sheet):
        learn(scene, sheet, side_of(scene, corpse))
