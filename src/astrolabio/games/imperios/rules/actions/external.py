"""External actions, espionage apart: those that send a fleet to another planet."""

from msgspec.structs import replace

from astrolabio.games.imperios.events import Attacked, SurveyShared
from astrolabio.games.imperios.moves import Bombard, Colonize, Explore, Invade, Transport
from astrolabio.games.imperios.rules.actions.action import Action
from astrolabio.games.imperios.rules.attributes import level
from astrolabio.games.imperios.rules.diplomacy.relations import faction_mates, meet
from astrolabio.games.imperios.rules.galaxy import intelligence, species
from astrolabio.games.imperios.rules.galaxy.planets import has_monster
from astrolabio.games.imperios.rules.scene import Convoy
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Did, Raid, Roll


def bombard(action: Action, order: Bombard, roll: Roll) -> None:
    target = action.state.planets[order.target]
    victim, deaths = target.owner, 0
    if roll.success and not target.population:
        _slay_monster(action, order.target)
    elif roll.success:
        levels = roll.degree + 3 if roll.critical else max(1, roll.degree)
        deaths = sum(species.take(target.population, levels, victim, order.species).values())
        action.note(Did.KILLED, deaths, order.target)
        if not target.population:
            action.note(Did.EMPTIED, planet=order.target)
    elif roll.fumble:
        action.disgrace()
    _tell_victim(action, order, victim, deaths)
    action.scene.abandon_if_empty(order.target)


def _slay_monster(action: Action, index: int) -> None:
    target, content = action.state.planets[index], action.scene.content
    target.traits = tuple(trait for trait in target.traits if not has_monster((trait,), content))
    report = action.empire.reports.get(index)
    if report and report.survey:
        action.empire.reports[index] = replace(report, survey=replace(report.survey, traits=target.traits))
    action.note(Did.SLEW_MONSTER, planet=index)


def colonize(action: Action, order: Colonize, roll: Roll) -> None:
    target = action.state.planets[order.target]
    if roll.success:
        settlers = min(2 if roll.critical else 1, target.size)
        target.population = dict.fromkeys(action.people, settlers)
        action.note(Did.SETTLED, settlers, order.target)
        _take_possession(action, order.target)
    elif roll.fumble:
        action.disgrace()


def explore(action: Action, order: Explore) -> None:
    state, log = action.state, action.scene.log
    owner = state.planets[order.target].owner
    found = intelligence.survey(state, action.seat, order.target)
    action.note(Did.EXPLORED, 0, order.target, owner, survey=found.survey)
    for mate in faction_mates(state, action.seat):
        if mate != owner:
            intelligence.survey(state, mate, order.target)
            action.scene.tell(mate, SurveyShared(action.seat, order.target))
    if owner is not None:
        meet(state, action.seat, owner, log)


def invade(action: Action, order: Invade, roll: Roll) -> None:
    target = action.state.planets[order.target]
    victim, deaths, taken = target.owner, 0, False
    if roll.success:
        deaths = sum(species.take(target.population, max(1, roll.degree), victim).values())
        action.note(Did.KILLED, deaths, order.target)
        taken = roll.critical or target.levels <= can_subdue(action.state, action.seat, order)
        if taken:
            _occupy(action, order, victim)
        else:
            action.note(Did.REPELLED, planet=order.target)
    elif roll.fumble:
        action.disgrace()
    _tell_victim(action, order, victim, deaths, taken)


def can_subdue(state: State, seat: int, order: Invade) -> int:
    """The most survivors with which the planet still falls. One that is left empty always does."""
    return max(0, level(state, seat, Attribute.COMBATE) + order.troops - 1)


def _occupy(action: Action, order: Invade, victim: int | None) -> None:
    target = action.state.planets[order.target]
    # Whoever does not fit is lost, the conquered first.
    species.take(target.population, target.levels + order.troops - target.size, action.seat)
    species.take(action.people, order.troops - target.size, action.seat)
    species.join(target.population, action.people)
    action.note(Did.CONQUERED, target.levels, order.target)
    _take_possession(action, order.target)
    if victim is not None:
        action.copy_advance(victim, order.prefers)


def _take_possession(action: Action, index: int) -> None:
    planet = action.state.planets[index]
    traits = [action.scene.content.trait[trait] for trait in planet.traits]
    for trait in traits:
        if trait.treasure:
            action.earn(trait.treasure, Did.SALVAGED)
        if trait.relic:
            action.discover((action.draw("relic").pick(list(Attribute)),))
    planet.traits = tuple(
        trait.id for trait in traits if not (trait.treasure or trait.relic or trait.natives)
    )
    action.scene.hand_over(index, action.seat)


def _tell_victim(
    action: Action, order: Bombard | Invade, victim: int | None, deaths: int, taken: bool = False
) -> None:
    """An attack reveals its author and origin, even when it fails (R18)."""
    if victim is not None:
        state, log = action.state, action.scene.log
        action.scene.tell(
            victim, Attacked(action.name, action.seat, order.planet, order.target, deaths, taken)
        )
        state.empires[victim].raids.append(Raid(state.turn, action.seat, order.planet, order.target))
        intelligence.sight(state, victim, order.planet)
        meet(state, action.seat, victim, log)


def transport(action: Action, order: Transport) -> None:
    action.scene.convoys.append(Convoy(action.seat, order.planet, order.target, action.people))
    action.note(Did.SHIPPED, order.levels, order.target)
