"""Radiólogo I: asks for one alignment a night, and hears it at dawn."""

from astrolabio.games.retribution.rules.knowledge import side_of
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import HALF_VOTE, Item, Role

CARD = Card(Role.SIDE_RADIOLOGIST, free_uses=1, price=HALF_VOTE, item=Item.SIDE_SCANNER)


def looks(scene: Scene) -> None:
    if look := CARD.use_on_target(scene):
        sheet, target = look
        scene.visions.append((sheet, side_of(scene, target)))
