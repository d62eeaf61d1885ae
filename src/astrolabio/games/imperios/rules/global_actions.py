"""Global actions: those that draw on several planets."""

from astrolabio.games.imperios.orders import Global, Levy, Oppress
from astrolabio.games.imperios.results import Did, Roll
from astrolabio.games.imperios.rules import species
from astrolabio.games.imperios.rules.rebellion import rebel
from astrolabio.games.imperios.rules.turn import Action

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
        action.turn.abandon_if_empty(planet)


def _revolt(action: Action, order: Global) -> None:
    action.disgrace()
    if peopled := [planet for planet in sorted(order.planets) if action.state.planets[planet].population]:
        planet = action.draw("revolt").pick(peopled)
        action.note(Did.REVOLT, planet=planet)
        rebel(action.turn, action.seat, planet, action.draw("rebellion"))
