"""Paying, and gaining what is only a number."""

from collections import Counter

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.vocabulary import Cost, Effect, Goods
from astrolabio.games.imperium.rules.scene import Scene
from astrolabio.games.imperium.rules.troops import recruit


def pay(scene: Scene, cost: Goods, source: str) -> None:
    troops, fighters = (cost.troops, cost.fighters) if isinstance(cost, Cost) else (0, 0)
    if cost.solari or cost.spice or cost.water or troops or fighters:
        house = scene.house
        house.solari -= cost.solari
        house.spice -= cost.spice
        house.water -= cost.water
        house.garrison -= troops
        house.fighters -= fighters
        house.supply += troops + fighters
        scene.log.announce(
            events.Paid(house.seat, source, cost.solari, cost.spice, cost.water, troops, fighters)
        )
        if scene.turn.unrecruited:
            _recruit_late(scene)


def _recruit_late(scene: Scene) -> None:
    """Tries again each troop that the supply lacked: the player could have chosen to pay first."""
    owed, scene.turn.unrecruited = scene.turn.unrecruited, ()
    for source, troops in Counter(owed).items():
        collect(scene, Effect(troops=troops), source)


def collect(scene: Scene, effect: Effect, source: str, times: int = 1) -> None:
    house = scene.house
    solari, spice, water = effect.solari * times, effect.spice * times, effect.water * times
    persuasion, swords, points = effect.persuasion * times, effect.swords * times, effect.points * times
    if troops := effect.troops * times:
        scene.turn.unrecruited += (source,) * (troops - house.supply)
        troops = recruit(house, troops)
    if troops or solari or spice or water or persuasion or swords or points:
        house.solari += solari
        house.spice += spice
        house.water += water
        house.persuasion += persuasion
        house.swords += swords
        house.points += points
        house.earned += (source,) * points
        scene.turn.recruited += troops
        scene.log.announce(
            events.Gained(house.seat, source, solari, spice, water, troops, persuasion, swords, points)
        )
