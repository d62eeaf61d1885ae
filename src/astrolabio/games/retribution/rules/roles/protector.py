"""Protector: guards somebody else for the night from murders and Blásters."""

from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import QUARTER_VOTE, Item, Role

CARD = Card(Role.PROTECTOR, free_uses=2, price=QUARTER_VOTE, item=Item.SHIELD)


def protects(scene: Scene) -> None:
    if watch := CARD.use_on_target(scene):
        _, scene.guarded = watch
