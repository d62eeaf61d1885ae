"""What each action adds to its roll, and what it is rolled against."""

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.orders import (
    Bombard,
    Breed,
    Colonize,
    Commerce,
    Global,
    Hostile,
    Invade,
    Levy,
    Oppress,
    Research,
    Rolled,
    Spy,
    action_of,
)
from astrolabio.games.imperios.results import Modifier
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.planets import distance
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute

ROLLED_WITH: dict[type[Rolled], tuple[Attribute, ...]] = {
    Commerce: (Attribute.COMERCIO,),
    Research: (Attribute.CIENCIA,),
    Breed: (Attribute.ADAPTABILIDAD,),
    Bombard: (Attribute.FLOTA,),
    Colonize: (Attribute.ADAPTABILIDAD,),
    Spy: (Attribute.ESPIONAJE,),
    Invade: (Attribute.COMBATE, Attribute.FLOTA),
    Levy: (Attribute.ORGANIZACION,),
    Oppress: (Attribute.ORGANIZACION,),
}
RESISTED_WITH: dict[type[Hostile], tuple[Attribute, ...]] = {
    Bombard: (Attribute.FLOTA,),
    Spy: (Attribute.ESPIONAJE, Attribute.ORGANIZACION),
    Invade: (Attribute.COMBATE, Attribute.FLOTA),
}


def modifiers(state: State, content: Content, seat: int, order: Rolled, defences: int = 0) -> list[Modifier]:
    """Judged as the action starts, before it is paid (R6). `defences` are the target's."""
    parts = [part for attribute in ROLLED_WITH[type(order)] for part in itemised(state, seat, attribute)]
    extras = [_of_the_action(state, order)]
    if not isinstance(order, Global):
        planet = state.planets[order.planet]
        if planet.home_of == seat:
            extras.append(Modifier("home", 1))
        if len(planet.population) > 1:
            extras.append(Modifier("unrest", -1))
        for trait in planet.traits:
            extras.append(Modifier("trait", content.trait[trait].from_here.get(action_of(order), 0), trait))
    if isinstance(order, Hostile):
        extras.append(Modifier("sabotage", state.empires[seat].sabotage.get(order.target, 0)))
        extras.append(Modifier("defences", -defences))
        for trait in state.planets[order.target].traits:
            extras.append(Modifier("trait", content.trait[trait].against.get(action_of(order), 0), trait))
    extras.append(Modifier("production", order.production))
    return parts + [extra for extra in extras if extra.value]


def _of_the_action(state: State, order: Rolled) -> Modifier:
    match order:
        case Commerce():
            return Modifier("resources", state.planets[order.planet].resources)
        case Breed():
            return Modifier("habitability", state.planets[order.planet].habitability)
        case Colonize():
            return Modifier("habitability", state.planets[order.target].habitability)
        case Research():
            return Modifier("guinea_pigs", int(order.guinea_pigs))
        case Bombard() | Spy():
            return Modifier("boost", int(order.boost))
        case Invade():
            return Modifier("troops", order.troops - 1)
    return Modifier("base", 0)


def obstacles(state: State, content: Content, seat: int, order: Rolled, won: int = 0) -> list[Modifier]:
    """`won` is the levels already won this turn in the field that is researched (R11)."""
    match order:
        case Commerce() | Breed():
            return [Modifier("base", 0)]
        case Research():
            return [Modifier("base", 2), Modifier("field", state.empires[seat].attributes[order.field] + won)]
        case Levy() | Oppress():
            return [Modifier("planets", len(order.planets))]
    cells = distance(state.planets[order.planet], state.planets[order.target])
    far = Modifier("distance", content.band[cells].difficulty)
    if isinstance(order, Colonize):
        return [Modifier("base", 1), far]
    return [Modifier(f"enemy_{action_of(order)}", resistance(state, order)), far]


def resistance(state: State, order: Hostile) -> int:
    """Independent planets and monsters have every attribute at 0."""
    rival = state.planets[order.target].owner
    if rival is None:
        return 0
    return sum([level(state, rival, attribute) for attribute in RESISTED_WITH[type(order)]])
