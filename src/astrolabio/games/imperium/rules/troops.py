"""Troops, between the supply, the garrison and the conflict."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.table import House, Turn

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


def deploy(play: Play, house: House, troops: int) -> None:
    if troops:
        house.garrison -= troops
        house.fighters += troops
        play.announce(events.Deployed(house.seat, troops))


def retreat(play: Play, troops: int) -> None:
    play.house.fighters -= troops
    play.house.garrison += troops
    play.announce(events.Retreated(play.turn.seat, troops))


def raid(play: Play, troops: int) -> None:
    for rival in play.state.houses:
        if rival is not play.house and (lost := min(troops, rival.garrison)):
            rival.garrison -= lost
            rival.supply += lost
            play.announce(events.Raided(rival.seat, lost))
