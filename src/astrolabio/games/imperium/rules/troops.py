"""Troops, between the supply, the garrison and the conflict."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.state import House, Turn

FROM_GARRISON = 2


def recruit(house: House, wanted: int) -> int:
    troops = min(wanted, house.supply)
    house.supply -= troops
    house.garrison += troops
    return troops


def deployable(house: House, turn: Turn, catalog: Catalog) -> int:
    """From a combat space: those recruited this turn, and two more."""
    if turn.space is None or not catalog.spaces[turn.space].combat:
        return 0
    return min(house.garrison, turn.recruited + FROM_GARRISON)


def deploy(scene: Scene, house: House, troops: int) -> None:
    if troops:
        house.garrison -= troops
        house.fighters += troops
        scene.log.announce(events.Deployed(house.seat, troops))


def retreat(scene: Scene, troops: int) -> None:
    scene.house.fighters -= troops
    scene.house.garrison += troops
    scene.log.announce(events.Retreated(scene.turn.seat, troops))


def raid(scene: Scene, troops: int) -> None:
    for rival in scene.state.houses:
        if rival is not scene.house and (lost := min(troops, rival.garrison)):
            rival.garrison -= lost
            rival.supply += lost
            scene.log.announce(events.Raided(rival.seat, lost))
