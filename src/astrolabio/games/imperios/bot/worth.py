"""How well an imagined turn has ended for a side, in points that are about one of final Importancia each."""

from collections.abc import Mapping
from statistics import fmean

from astrolabio.games.imperios.bot.outlook import HORIZON, chance
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.rules.diplomacy.relations import at_peace, same_faction
from astrolabio.games.imperios.rules.galaxy.planets import distance, total_importance
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute

# With the end far off. They follow a regression of who won on how things stood, in duels between bots.
_LEVEL = {
    Attribute.COMBATE: 21.0,
    Attribute.FLOTA: 14.0,
    Attribute.CIENCIA: 7.0,
    Attribute.ADAPTABILIDAD: 4.0,
    Attribute.COMERCIO: 1.5,
    Attribute.ESPIONAJE: 1.5,
    Attribute.ORGANIZACION: 1.0,
}
_PLANET, _SIZE, _REPORT, _BONUS, _COIN = 10.0, 0.5, 4.0, 2.0, 0.8
_PORT, _TARGET = 9.0, 6.0
_MOST_COINS = 15
_OUT = -60.0
# How many turns before the end these begin to count for less.
_ENDGAME = HORIZON // 2


def of_levels(levels: Mapping[Attribute, int]) -> float:
    return sum(_LEVEL[attribute] * level for attribute, level in levels.items())


def lead_of(state: State, content: Catalog, seat: int) -> float:
    """Its side's strength, less that of the average rival."""
    seats = range(len(state.empires))
    ours = [other for other in seats if other == seat or same_faction(state, seat, other)]
    theirs = [other for other in seats if other not in ours]
    return fmean(_strength(state, content, s) for s in ours) - fmean(
        _strength(state, content, s) for s in theirs
    )


def _strength(state: State, content: Catalog, seat: int) -> float:
    empire = state.empires[seat]
    if empire.out:
        return _OUT + of_levels(empire.attributes)
    left = _ENDGAME if state.turn_limit is None else min(_ENDGAME, state.turn_limit - state.turn + 1)
    planets = [planet for planet in state.planets if planet.owner == seat]
    promise = of_levels(empire.attributes)
    promise += sum(_PLANET + _REPORT + _SIZE * planet.size for planet in planets)
    promise += _REPORT * sum(state.planets[index].owner != seat for index in empire.reports)
    promise += _BONUS * (empire.production + sum(empire.levies.values()) + sum(empire.sabotage.values()))
    promise += _COIN * min(_MOST_COINS, empire.money) + _prospects(state, content, seat)
    over = state.outcome is not None and len(state.living()) > 1
    return total_importance(state, seat) + (0 if over else promise * left / _ENDGAME)


def _prospects(state: State, content: Catalog, seat: int) -> float:
    """Next turn's invasions: each own planet's best chance, and each known enemy planet's chance to fall."""
    empire = state.empires[seat]
    ports = [planet for planet in state.planets if planet.owner == seat and planet.levels > 1]
    best_from, falls = [0.0] * len(ports), 0.0
    for index, report in empire.reports.items():
        target = state.planets[index]
        if target.owner is None or target.owner != report.owner or target.owner == seat:
            continue
        if at_peace(state, seat, target.owner):
            continue
        edge, best = _arms(state, seat) - _arms(state, target.owner), 0.0
        for place, port in enumerate(ports):
            if (cells := distance(port, target)) <= REACH:
                extra = port.levels - 2
                to_kill = max(0, target.levels - max(0, empire.attributes[Attribute.COMBATE] + extra))
                odds = chance(edge + extra - content.band[cells].difficulty - to_kill - 1)
                best, best_from[place] = max(best, odds), max(best_from[place], odds)
        falls += best
    return _PORT * sum(best_from) + _TARGET * falls


def _arms(state: State, seat: int) -> int:
    levels = state.empires[seat].attributes
    return levels[Attribute.COMBATE] + levels[Attribute.FLOTA]
