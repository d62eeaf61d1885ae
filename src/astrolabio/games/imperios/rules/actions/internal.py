"""Internal actions: those that take effect on the planet where they are made."""

from astrolabio.games.imperios.content.types import Catastrophe
from astrolabio.games.imperios.moves import Breed, Commerce, Defend, Produce, Research
from astrolabio.games.imperios.rules.actions.action import Action
from astrolabio.games.imperios.terms import Did, Roll


def commerce(action: Action, order: Commerce, roll: Roll) -> None:
    if roll.success:
        action.earn(max(1, roll.total + 1) * (2 if roll.critical else 1))
    elif roll.fumble:
        action.lose_money(1)
        action.disgrace()


def defend(action: Action, order: Defend) -> None:
    defences = action.scene.defences
    defences[order.planet] = defences.get(order.planet, 0) + 1
    action.note(Did.FORTIFIED, defences[order.planet], order.planet)


def research(action: Action, order: Research, roll: Roll) -> None:
    if roll.success:
        fields = (order.field, order.extra_field or order.field) if roll.critical else (order.field,)
        action.gains.researched += fields
        action.discover(fields, " ".join(order.name.split()))
    elif roll.fumble:
        catastrophe(action, order)
        action.disgrace()


def catastrophe(action: Action, order: Research) -> None:
    """A roll on the table of scientific catastrophes (S3)."""
    mishap = action.draw("catastrophe").pick(action.scene.content.catastrophes)
    planet = action.state.planets[order.planet]
    match mishap.effect:
        case Catastrophe.DEATHS:
            action.note(Did.DIED, action.scene.kill(order.planet, mishap.amount), order.planet)
        case Catastrophe.FINE:
            action.lose_money(mishap.amount)
        case Catastrophe.RESOURCES:
            planet.resources -= mishap.amount
            action.note(Did.RESOURCES_FELL, mishap.amount, order.planet)
        case Catastrophe.HABITABILITY:
            planet.habitability -= mishap.amount
            action.note(Did.HABITABILITY_FELL, mishap.amount, order.planet)
        case Catastrophe.SETBACK:
            action.gains.setbacks += [order.field] * mishap.amount
            action.note(Did.SETBACK, mishap.amount)
        case Catastrophe.LEADER:
            action.note(Did.LEADER_DIED if action.empire.leader_alive else Did.THRONE_EMPTY)
            action.empire.leader_alive = False


def breed(action: Action, order: Breed, roll: Roll) -> None:
    planet, births = action.state.planets[order.planet], action.gains.births
    if roll.success:
        due = births.get(order.planet, 0)
        # A critical fills the planet, however many leave it before the Final phase.
        born = planet.size if roll.critical else max(1, roll.degree)
        births[order.planet] = due + born
        action.note(Did.BORN, min(born, max(0, planet.size - planet.levels - due)), order.planet)
    elif roll.fumble:
        if planet.levels > 1:
            action.note(Did.DIED, action.scene.kill(order.planet, 1), order.planet)
        action.disgrace()


def produce(action: Action, order: Produce) -> None:
    action.gains.production += 1
    action.note(Did.PRODUCED)
