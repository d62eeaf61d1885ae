"""Protector: guards somebody else for the night from murders and Blásters."""

from astrolabio.games.retribution.rules.powers.using import visits
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Power


def protects(scene: Scene) -> None:
    scene.guarded = tuple(target for _, target in visits(scene, Power.PROTECTOR))
    if scene.board.day == 0:
        scene.state.hidden.guarded = scene.guarded
