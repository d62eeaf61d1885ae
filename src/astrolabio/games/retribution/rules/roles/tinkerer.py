"""Manitas: makes two pieces every dawn."""

from astrolabio.games.retribution.events.goods import Source
from astrolabio.games.retribution.rules.inventory import gain_pieces
from astrolabio.games.retribution.rules.powers import Card, exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Role

CARD = Card(Role.TINKERER)
PIECES = 2


def makes_pieces(scene: Scene) -> None:
    sheet = scene.holder(CARD.role)
    if sheet and exert(scene, sheet):
        gain_pieces(scene, sheet, PIECES, Source.WORKBENCH)
