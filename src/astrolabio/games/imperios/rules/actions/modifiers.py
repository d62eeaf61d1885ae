"""What each action adds to its roll, and what it is rolled against."""

from collections.abc import Mapping
from typing import Any

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import Global, Hostile, Rolled, action_of, planets_of
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.orders.costs import band_of
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Modifier

ROLLED_WITH: dict[type[Rolled], tuple[Attribute, ...]] = {
    moves.Commerce: (Attribute.COMERCIO,),
    moves.Research: (Attribute.CIENCIA,),
    moves.Breed: (Attribute.ADAPTABILIDAD,),
    moves.Bombard: (Attribute.FLOTA,),
    moves.Colonize: (Attribute.ADAPTABILIDAD,),
    moves.Spy: (Attribute.ESPIONAJE,),
    moves.Invade: (Attribute.COMBATE, Attribute.FLOTA),
    moves.Levy: (Attribute.ORGANIZACION,),
    moves.Oppress: (Attribute.ORGANIZACION,),
}
RESISTED_WITH: dict[type[Hostile], tuple[Attribute, ...]] = {
    moves.Bombard: (Attribute.FLOTA,),
    moves.Spy: (Attribute.ESPIONAJE, Attribute.ORGANIZACION),
    moves.Invade: (Attribute.COMBATE, Attribute.FLOTA),
}


def modifiers(state: State, content: Catalog, seat: int, order: Rolled, defences: int = 0) -> list[Modifier]:
    """Judged as the action starts, before it is paid (R6). `defences` are the target's."""
    attributes = [part for each in ROLLED_WITH[type(order)] for part in itemised(state, seat, each)]
    extras = []
    if not isinstance(order, Global):
        planet = state.planets[order.planet]
        extras.append(_of_the_action(state, order))
        if planet.home_of == seat:
            extras.append(Modifier("home", 1))
        if len(planet.population) > 1:
            extras.append(Modifier("unrest", -1))
    for index in planets_of(order):
        for trait in state.planets[index].traits:
            extras.append(_of_a_trait(trait, content.trait[trait].from_here, order))
    if isinstance(order, Hostile):
        extras.append(Modifier("sabotage", state.empires[seat].sabotage.get(order.target, 0)))
        extras.append(Modifier("defences", -defences))
        for trait in state.planets[order.target].traits:
            extras.append(_of_a_trait(trait, content.trait[trait].against, order))
    extras.append(Modifier("production", order.production))
    return attributes + [extra for extra in extras if extra.value]


def _of_a_trait(trait: str, by_action: Mapping[Any, int], order: Rolled) -> Modifier:
    return Modifier("trait", by_action.get(action_of(order), 0), trait)


def _of_the_action(state: State, order: Rolled) -> Modifier:
    match order:
        case moves.Research():
            return Modifier("guinea_pigs", int(order.guinea_pigs))
        case moves.Commerce():
            return Modifier("resources", state.planets[order.planet].resources)
        case moves.Breed(planet=planet) | moves.Colonize(target=planet):
            return Modifier("habitability", state.planets[planet].habitability)
        case moves.Invade():
            return Modifier("troops", order.troops - 1)
    return Modifier("boost", int(getattr(order, "boost", False)))


def obstacles(state: State, content: Catalog, seat: int, order: Rolled, won: int = 0) -> list[Modifier]:
    """`won` is the levels of the field that have already been researched this turn (R11)."""
    match order:
        case moves.Research():
            return [Modifier("base", 2), Modifier("field", state.empires[seat].attributes[order.field] + won)]
        case moves.Commerce() | moves.Breed():
            return [Modifier("base", 0)]
        case moves.Levy() | moves.Oppress():
            return [Modifier("planets", len(order.planets))]
    far = Modifier("distance", band_of(state, content, order).difficulty)
    if isinstance(order, moves.Colonize):
        return [Modifier("base", 1), far]
    return [Modifier(f"enemy_{action_of(order)}", resistance(state, order)), far]


def resistance(state: State, order: Hostile) -> int:
    """Independent planets and monsters have every attribute at 0."""
    rival = state.planets[order.target].owner
    return 0 if rival is None else sum(level(state, rival, each) for each in RESISTED_WITH[type(order)])
