"""Manitas: makes two pieces every dawn."""

from astrolabio.games.retribution.events import Source
from astrolabio.games.retribution.rules.goods.inventory import gain_pieces
from astrolabio.games.retribution.rules.powers.using import exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Power

PIECES = 2


def makes_pieces(scene: Scene) -> None:
    for player in scene.holders(Power.TINKERER):
        if exert(scene, player):
            gain_pieces(scene, player, PIECES, Source.WORKBENCH)
