"""Espionage and its seven missions (R13)."""

from msgspec.structs import replace

from astrolabio.games.imperios.events import LeaderAssassinated, SpiesDefected, Terrorised
from astrolabio.games.imperios.moves import Spy
from astrolabio.games.imperios.rules.actions.action import Action
from astrolabio.games.imperios.rules.diplomacy.relations import meet
from astrolabio.games.imperios.rules.galaxy import intelligence
from astrolabio.games.imperios.terms import Attribute, Did, Mission, Roll

MISSIONS = tuple(Mission)


def spy(action: Action, order: Spy, roll: Roll) -> None:
    victim = action.state.planets[order.target].owner
    assert victim is not None
    if roll.success:
        extra = [action.draw("mission").pick(MISSIONS)] if roll.critical else []
        for mission in (*order.missions, *extra):
            carry_out(action, mission, victim, order.target, order.prefers)
    elif roll.fumble:
        _defect(action, order, victim)


def _defect(action: Action, order: Spy, rival: int) -> None:
    """The rival gets a success, which is two missions, against the planet that the spies came from."""
    scene = action.scene
    action.note(Did.BETRAYED, rival=rival)
    reprisal = Action(scene, rival, action.name, f"defectors of {action.seat}, {action.subject}")
    for mission in action.draw("mission").sample(MISSIONS, 2):
        carry_out(reprisal, mission, action.seat, order.planet)
    intelligence.sight(scene.state, rival, order.planet, reprisal.killed_on(order.planet))
    scene.tell(rival, SpiesDefected(action.seat, order.planet, reprisal.effects))
    meet(scene.state, action.seat, rival, scene.log)


def carry_out(
    action: Action, mission: Mission, victim: int, planet: int, prefers: Attribute | None = None
) -> None:
    match mission:
        case Mission.STEAL:
            if not action.copy_advance(victim, prefers):
                action.note(Did.NOTHING_TO_STEAL, rival=victim)
                others = [other for other in MISSIONS if other is not Mission.STEAL]
                carry_out(action, action.draw("mission").pick(others), victim, planet)
        case Mission.SABOTAGE:
            action.gains.sabotage[planet] = action.gains.sabotage.get(planet, 0) + 1
            action.note(Did.SABOTAGED, planet=planet)
        case Mission.TERRORISM:
            _terrorise(action, victim, planet)
        case Mission.ASSASSINATION:
            _assassinate(action, victim)
        case Mission.AGENDA:
            action.gains.agendas += (victim,)
            action.note(Did.READ_AGENDA, rival=victim)
        case Mission.BIOLOGY:
            action.gains.biologies += (victim,)
            action.note(Did.READ_BIOLOGY, rival=victim)
        case Mission.TERRITORIES:
            _map_territories(action, victim)


def _terrorise(action: Action, victim: int, planet: int) -> None:
    if action.state.planets[planet].owner == victim:
        action.scene.tell(victim, Terrorised(planet))
        action.note(Did.KILLED, action.scene.kill(planet, 1), planet)
        if not action.state.planets[planet].population:
            action.note(Did.EMPTIED, planet=planet)


def _assassinate(action: Action, victim: int) -> None:
    empire = action.state.empires[victim]
    if empire.leader_alive:
        action.scene.tell(victim, LeaderAssassinated())
    action.note(Did.ASSASSINATED if empire.leader_alive else Did.THRONE_EMPTY, rival=victim)
    empire.leader_alive = False


def _map_territories(action: Action, victim: int) -> None:
    found = {index: report for index, report in action.scene.territories.items() if report.owner == victim}
    reports = action.empire.reports
    for index, report in found.items():
        if index in reports and reports[index].turn == action.state.turn:
            # It has seen this one since the turn began, so only the survey can be news.
            seen = reports[index]
            if seen.survey is None or seen.survey.turn < action.state.turn:
                reports[index] = replace(seen, survey=report.survey, outdated=True)
        elif action.state.planets[index].owner != action.seat:
            reports[index] = report
    action.note(Did.MAPPED, len(found), rival=victim)
