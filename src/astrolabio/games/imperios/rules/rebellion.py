"""¡Rebelión! (R17)."""

from astrolabio.engine import Draw
from astrolabio.games.imperios.events import PlanetReturned, Rebellion
from astrolabio.games.imperios.results import Modifier
from astrolabio.games.imperios.rules import fudge, species
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.relations import meet
from astrolabio.games.imperios.rules.turn import Turn
from astrolabio.games.imperios.state import Planet
from astrolabio.games.imperios.terms import Attribute


def restless(planet: Planet) -> bool:
    """Foreigners outnumber its owner's species."""
    people = planet.population
    if planet.owner is None:
        return False
    return species.foreigners(people, planet.owner) > people.get(planet.owner, 0)


def rebel(turn: Turn, seat: int, index: int, draw: Draw) -> None:
    state, planet = turn.state, turn.state.planets[index]
    roll = fudge.roll(draw.fudge(), itemised(state, seat, Attribute.COMBATE), [Modifier("base", 0)])
    if roll.success:
        turn.log.tell(seat, Rebellion(index, roll))
        return
    deaths = sum(species.take(planet.population, max(1, roll.difficulty - roll.total), seat).values())
    heir = planet.first_owner
    if heir is None or heir == seat or planet.levels <= max(0, level(state, seat, Attribute.COMBATE)):
        turn.log.tell(seat, Rebellion(index, roll, deaths))
        turn.abandon_if_empty(index)
    elif state.empires[heir].out:
        turn.log.tell(seat, Rebellion(index, roll, deaths, lost=True))
        turn.hand_over(index, None)
    else:
        turn.log.tell(seat, Rebellion(index, roll, deaths, lost=True, heir=heir))
        turn.log.tell(heir, PlanetReturned(index, seat))
        turn.hand_over(index, heir)
        meet(state, seat, heir, turn.log)
