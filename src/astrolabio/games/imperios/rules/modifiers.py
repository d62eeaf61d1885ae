"""What each action adds to its roll, and what it is rolled against."""

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.orders import (
    Bombard,
    Breed,
    Colonize,
    Commerce,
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


_HOME = Modifier("home", 1)
_NONE, _ONE, _TWO = (Modifier("base", value) for value in range(3))


def modifiers(state: State, content: Content, seat: int, order: Rolled, defences: int = 0) -> list[Modifier]:
    """Judged as the action starts, before it is paid (R6). `defences` are the target's."""
    parts = []
    for attribute in ROLLED_WITH[type(order)]:
        parts += itemised(state, seat, attribute)
    if type(order) is not Levy and type(order) is not Oppress:
        source, value = _of_the_action(state, order)
        if value:
            parts.append(Modifier(source, value))
        planet = state.planets[order.planet]
        if planet.home_of == seat:
            parts.append(_HOME)
        if len(planet.population) > 1:
            parts.append(Modifier("unrest", -1))
        for trait in planet.traits:
            if value := content.trait[trait].from_here.get(action_of(order), 0):
                parts.append(Modifier("trait", value, trait))
    if type(order) is Bombard or type(order) is Invade or type(order) is Spy:
        if value := state.empires[seat].sabotage.get(order.target, 0):
            parts.append(Modifier("sabotage", value))
        if defences:
            parts.append(Modifier("defences", -defences))
        for trait in state.planets[order.target].traits:
            if value := content.trait[trait].against.get(action_of(order), 0):
                parts.append(Modifier("trait", value, trait))
    if order.production:
        parts.append(Modifier("production", order.production))
    return parts


def _of_the_action(state: State, order: Commerce | Research | Breed | Colonize | Hostile) -> tuple[str, int]:
    if type(order) is Research:
        return "guinea_pigs", 1 if order.guinea_pigs else 0
    if type(order) is Commerce:
        return "resources", state.planets[order.planet].resources
    if type(order) is Breed:
        return "habitability", state.planets[order.planet].habitability
    if type(order) is Colonize:
        return "habitability", state.planets[order.target].habitability
    if type(order) is Invade:
        return "troops", order.troops - 1
    return "boost", 1 if order.boost else 0


def obstacles(state: State, content: Content, seat: int, order: Rolled, won: int = 0) -> tuple[Modifier, ...]:
    """`won` is the levels already won this turn in the field that is researched (R11)."""
    if type(order) is Research:
        return _TWO, Modifier("field", state.empires[seat].attributes[order.field] + won)
    if type(order) is Commerce or type(order) is Breed:
        return (_NONE,)
    if type(order) is Levy or type(order) is Oppress:
        return (Modifier("planets", len(order.planets)),)
    cells = distance(state.planets[order.planet], state.planets[order.target])
    far = Modifier("distance", content.band[cells].difficulty)
    if type(order) is Colonize:
        return _ONE, far
    return Modifier(f"enemy_{action_of(order)}", resistance(state, order)), far


def resistance(state: State, order: Hostile) -> int:
    """Independent planets and monsters have every attribute at 0."""
    rival = state.planets[order.target].owner
    if rival is None:
        return 0
    return sum([level(state, rival, attribute) for attribute in RESISTED_WITH[type(order)]])
