"""Announcing deaths. Those of one night come together, sorted, since their order would tell who struck."""

from astrolabio.engine import Event
from astrolabio.games.retribution.events import Died
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Death


def record(scene: Scene, death: Death) -> None:
    scene.unannounced.append(death)
    if not scene.board.night or scene.board.outcome:
        announce(scene)


def tell_heir(scene: Scene, heir: int, bequest: Event) -> None:
    """It waits for the death's announcement: its place among the night's news would date the blow."""
    if scene.unannounced:
        scene.bequests.append((heir, bequest))
    else:
        scene.log.tell(heir, bequest)


def announce(scene: Scene) -> None:
    deaths, scene.unannounced = scene.unannounced, []
    for death in sorted(deaths, key=lambda death: (death.cause, death.seat)):
        scene.board.deaths += (death,)
        scene.log.announce(Died(death.seat, death.cause, death.day, death.night))
    bequests, scene.bequests = scene.bequests, []
    for heir, bequest in sorted(bequests, key=lambda told: told[1].phrase):
        scene.log.tell(heir, bequest)
