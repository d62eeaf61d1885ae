"""¡Rebelión! (R17)."""

from astrolabio.engine import Draw
from astrolabio.games.imperios.events import PlanetReturned, Rebellion
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.diplomacy.relations import meet
from astrolabio.games.imperios.rules.galaxy import species
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import Planet
from astrolabio.games.imperios.terms import Attribute, Modifier


def restless(planet: Planet) -> bool:
    """Foreigners outnumber its owner's species."""
    return (
        planet.owner is not None and 2 * species.foreigners(planet.population, planet.owner) > planet.levels
    )


def rebel(scene: Scene, seat: int, index: int, draw: Draw) -> None:
    state, planet = scene.state, scene.state.planets[index]
    roll = fudge.roll(draw.fudge(), itemised(state, seat, Attribute.COMBATE), [Modifier("base", 0)])
    if roll.success:
        scene.tell(seat, Rebellion(index, roll))
        return
    deaths = sum(species.take(planet.population, max(1, roll.difficulty - roll.total), seat).values())
    heir = planet.first_owner
    if heir is None or heir == seat or planet.levels <= max(0, level(state, seat, Attribute.COMBATE)):
        scene.tell(seat, Rebellion(index, roll, deaths))
        scene.abandon_if_empty(index)
    elif state.empires[heir].out:
        scene.tell(seat, Rebellion(index, roll, deaths, lost=True))
        scene.hand_over(index, None)
    else:
        scene.tell(seat, Rebellion(index, roll, deaths, lost=True, heir=heir))
        scene.tell(heir, PlanetReturned(index, seat))
        scene.hand_over(index, heir)
        meet(state, seat, heir, scene.log)
