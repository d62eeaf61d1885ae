"""Polizón: blocks somebody's role powers, from her moment of the night to the end of the next day."""

from astrolabio.games.retribution.rules.powers.using import visits
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Power


def blocks(scene: Scene) -> None:
    """Several act at the same time, so none of them stops another."""
    scene.state.hidden.blocked = tuple(target for _, target in visits(scene, Power.STOWAWAY))
