"""Paying, and gaining what is only a number."""

from collections import Counter

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.vocabulary import Cost, Effect, Goods
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.rules.troops import recruit


def pay(play: Play, cost: Goods, source: str) -> None:
    troops, fighters = (cost.troops, cost.fighters) if isinstance(cost, Cost) else (0, 0)
    if cost.solari or cost.spice or cost.water or troops or fighters:
        house = play.house
        house.solari -= cost.solari
        house.spice -= cost.spice
        house.water -= cost.water
        house.garrison -= troops
        house.fighters -= fighters
        house.supply += troops + fighters
        play.announce(events.Paid(house.seat, source, cost.solari, cost.spice, cost.water, troops, fighters))
        if play.turn.unrecruited:
            _recruit_late(play)


def _recruit_late(play: Play) -> None:
    """As if the player had paid with troops first, and recruited afterwards."""
    owed, play.turn.unrecruited = play.turn.unrecruited, ()
    for source, troops in Counter(owed).items():
        collect(play, Effect(troops=troops), source)


def collect(play: Play, effect: Effect, source: str, times: int = 1) -> None:
    house = play.house
    solari, spice, water = effect.solari * times, effect.spice * times, effect.water * times
    persuasion, swords, points = effect.persuasion * times, effect.swords * times, effect.points * times
    if troops := effect.troops * times:
        play.turn.unrecruited += (source,) * (troops - house.supply)
        troops = recruit(house, troops)
    if troops or solari or spice or water or persuasion or swords or points:
        house.solari += solari
        house.spice += spice
        house.water += water
        house.persuasion += persuasion
        house.swords += swords
        house.points += points
        play.turn.recruited += troops
        play.announce(
            events.Gained(house.seat, source, solari, spice, water, troops, persuasion, swords, points)
        )
