"""Radiólogo II: asks for one role a night, and hears it at dawn."""

from astrolabio.games.retribution.rules.knowledge import role_of
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import QUARTER_VOTE, Item, Role

CARD = Card(Role.ROLE_RADIOLOGIST, free_uses=1, price=QUARTER_VOTE, item=Item.ROLE_SCANNER)


def looks(scene: Scene) -> None:
    if look := CARD.use_on_target(scene):
        sheet, target = look
        scene.visions.append((sheet, role_of(scene, target)))
