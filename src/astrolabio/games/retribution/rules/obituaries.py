"""Announcing deaths. Those of one night come together, sorted, since their order would tell who struck."""

from astrolabio.games.retribution.board import Death
from astrolabio.games.retribution.events.public import Died
from astrolabio.games.retribution.rules.scene import Scene


def record(scene: Scene, death: Death) -> None:
    scene.unannounced.append(death)
    if not scene.board.night or scene.board.outcome:
        announce(scene)


def announce(scene: Scene) -> None:
    deaths, scene.unannounced = scene.unannounced, []
    for death in sorted(deaths, key=lambda death: (death.cause, death.seat)):
        scene.board.deaths += (death,)
        scene.log.announce(Died(death.seat, death.cause, death.day, death.night))
