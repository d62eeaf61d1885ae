"""Paying, and gaining what is only a number."""

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.vocabulary import Cost, Effect, Goods
from astrolabio.games.imperium.rules.play import Play
from astrolabio.games.imperium.rules.troops import recruit


def pay(play: Play, cost: Goods, source: str) -> None:
    house = play.house
    troops, fighters = (cost.troops, cost.fighters) if isinstance(cost, Cost) else (0, 0)
    amounts = cost.solari, cost.spice, cost.water, troops, fighters
    if any(amounts):
        house.solari -= cost.solari
        house.spice -= cost.spice
        house.water -= cost.water
        house.garrison -= troops
        house.fighters -= fighters
        house.supply += troops + fighters
        play.announce(events.Paid(house.seat, source, *amounts))


def collect(play: Play, effect: Effect, source: str, times: int = 1) -> None:
    house = play.house
    gained = events.Gained(
        house.seat,
        source,
        effect.solari * times,
        effect.spice * times,
        effect.water * times,
        recruit(house, effect.troops * times) if effect.troops else 0,
        effect.persuasion * times,
        effect.swords * times,
        effect.points * times,
    )
    if gained != events.Gained(house.seat, source):
        house.solari += gained.solari
        house.spice += gained.spice
        house.water += gained.water
        house.persuasion += gained.persuasion
        house.swords += gained.swords
        house.points += gained.points
        play.turn.recruited += gained.troops
        play.announce(gained)
