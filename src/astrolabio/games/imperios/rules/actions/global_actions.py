"""Global actions: those that draw on several planets."""

from astrolabio.games.imperios.moves import Global, Levy, Oppress
from astrolabio.games.imperios.rules.actions.action import Action
from astrolabio.games.imperios.rules.galaxy import species
from astrolabio.games.imperios.rules.phases.rebellion import rebel
from astrolabio.games.imperios.terms import Did, Roll

MONEY_PER_OPPRESSED_PLANET = 2


def levy(action: Action, order: Levy, roll: Roll) -> None:
    if roll.success:
        species.join(action.gains.levies, action.people)
        action.note(Did.LEVIED, len(order.planets))
        if roll.critical:
            action.gains.combate += 1
            action.note(Did.HARDENED)
    elif roll.fumble:
        _revolt(action, order)


def oppress(action: Action, order: Oppress, roll: Roll) -> None:
    if roll.success:
        action.earn(MONEY_PER_OPPRESSED_PLANET * len(order.planets))
        if roll.critical:
            for planet, people in action.paid.items():
                species.join(action.state.planets[planet].population, people)
            action.note(Did.SPARED)
    elif roll.fumble:
        _revolt(action, order)
    for planet in action.paid:
        action.scene.abandon_if_empty(planet)


def _revolt(action: Action, order: Global) -> None:
    action.disgrace()
    if peopled := [planet for planet in sorted(order.planets) if action.state.planets[planet].population]:
        planet = action.draw("revolt").pick(peopled)
        action.note(Did.REVOLT, planet=planet)
        rebel(action.scene, action.seat, planet, action.draw("rebellion"))
