"""Radiólogo I: asks for one alignment a night, and hears it at dawn."""

from astrolabio.games.retribution.rules.knowledge import side_of
from astrolabio.games.retribution.rules.powers.using import visits
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Power


def looks(scene: Scene) -> None:
    for player, target in visits(scene, Power.SIDE_RADIOLOGIST):
        scene.visions.append((player, side_of(scene, target)))
