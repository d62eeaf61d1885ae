"""Resignations and the máster's corrections, which come while orders are open and must leave them legal."""

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.imperios import corrections as fix
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.events import EmpireRevived, OrdersCancelled, PlanetAppeared, Resigned
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import ending, intelligence, offers, play, species
from astrolabio.games.imperios.rules.costs import Budget
from astrolabio.games.imperios.rules.legality import check_planet, still_possible
from astrolabio.games.imperios.rules.names import unlike
from astrolabio.games.imperios.rules.turn import Turn
from astrolabio.games.imperios.state import Planet, State
from astrolabio.games.imperios.terms import NATIVES


def resign(state: State, content: Content, seat: int, dice: Dice, log: Log) -> None:
    """Like deserting (R21), but at once."""
    _check_living(state, seat)
    empire = state.empires[seat]
    empire.out, empire.orders = True, []
    log.announce(Resigned(seat))
    turn = Turn(state, content, dice, log)
    ending.wind_up(turn, seat)
    _restore_order(turn)
    if len(ending.sides(state)) < 2:
        ending.judge(state, log)
    elif not play.prompt(state).must:
        play.close_phase(state, content, dice, log)


def correct(state: State, content: Content, correction: fix.AnyCorrection, dice: Dice, log: Log) -> None:
    turn = Turn(state, content, dice, log)
    if isinstance(correction, fix.ExtendLimit):
        ending.extend_limit(state, log)
    elif isinstance(correction, fix.AddPlanet):
        _add_planet(turn, correction)
    elif isinstance(correction, fix.ReviveEmpire):
        _revive(turn, correction)
    elif isinstance(correction, fix.OfAPlanet):
        check_planet(state, correction.planet)
        _correct_planet(turn, correction)
    else:
        _check_living(state, correction.seat)
        _correct_empire(state, correction)
    del state.memo
    _restore_order(turn)


def _check_living(state: State, seat: int) -> None:
    if seat not in state.living():
        raise Refusal(Why.NOT_IN_PLAY)


def _correct_empire(state: State, correction: fix.OfAnEmpire) -> None:
    empire = state.empires[correction.seat]
    match correction:
        case fix.SetMoney():
            empire.money = correction.money
        case fix.SetAttribute():
            empire.attributes[correction.attribute] = correction.level
        case fix.SetLeader():
            empire.leader_age, empire.leader_alive = correction.age, not correction.dead
        case fix.RevealPlanet():
            check_planet(state, correction.planet)
            intelligence.survey(state, correction.seat, correction.planet)


def _correct_planet(turn: Turn, correction: fix.OfAPlanet) -> None:
    planet = turn.state.planets[correction.planet]
    match correction:
        case fix.SetPopulation():
            if not NATIVES <= correction.species < len(turn.state.empires):
                raise Refusal(Why.NO_SUCH_SPECIES)
            room = planet.size - planet.levels + planet.population.get(correction.species, 0)
            if correction.levels > room:
                raise Refusal(Why.NO_ROOM, planet=correction.planet, room=room)
            planet.population.pop(correction.species, None)
            species.join(planet.population, {correction.species: correction.levels})
            turn.abandon_if_empty(correction.planet)
        case fix.SetOwner():
            if correction.seat is not None:
                _check_living(turn.state, correction.seat)
                planet.population = planet.population or {correction.seat: 1}
            turn.hand_over(correction.planet, correction.seat)
        case fix.ReshapePlanet():
            planet.size, planet.resources = correction.size, correction.resources
            planet.habitability = correction.habitability
            species.take(planet.population, planet.levels - planet.size, planet.owner)
        case fix.AddTrait() | fix.RemoveTrait():
            if correction.trait not in turn.content.trait:
                raise Refusal(Why.NO_SUCH_FEATURE, known=tuple(turn.content.trait))
            others = tuple(trait for trait in planet.traits if trait != correction.trait)
            planet.traits = (*others, correction.trait) if isinstance(correction, fix.AddTrait) else others


def _add_planet(turn: Turn, new: fix.AddPlanet) -> None:
    planets = turn.state.planets
    name = unlike([planet.name for planet in planets], new.name)
    if new.kind not in turn.content.kind:
        raise Refusal(Why.NO_SUCH_FEATURE, known=tuple(turn.content.kind))
    if any((planet.x, planet.y) == (new.x, new.y) for planet in planets):
        raise Refusal(Why.CELL_TAKEN)
    habitability = turn.content.kind[new.kind].habitability
    planets.append(Planet(name, new.x, new.y, new.size, habitability, new.resources, new.kind))
    turn.log.announce(PlanetAppeared(len(planets) - 1))


def _revive(turn: Turn, correction: fix.ReviveEmpire) -> None:
    state, seat, start = turn.state, correction.seat, turn.content.start
    if not 0 <= seat < len(state.empires) or not state.empires[seat].out:
        raise Refusal(Why.STILL_IN_PLAY)
    check_planet(state, correction.planet)
    home, empire = state.planets[correction.planet], state.empires[seat]
    if home.owner is not None:
        raise Refusal(Why.HAS_AN_OWNER, planet=correction.planet)
    for planet in state.planets:
        planet.home_of = seat if planet is home else None if planet.home_of == seat else planet.home_of
    home.population = {seat: min(start.home_population, home.size)}
    turn.hand_over(correction.planet, seat)
    empire.out, empire.ready, empire.missed, empire.money = False, False, 0, start.money
    empire.production, empire.levies, empire.sabotage, empire.setbacks = 0, {}, {}, []
    turn.log.announce(EmpireRevived(seat))


def _restore_order(turn: Turn) -> None:
    """Offers, trades and orders that no longer hold are struck out, and whoever loses orders is told."""
    state = turn.state
    offers.undo_hopeless_trades(state, turn.log)
    offers.lapse(state, turn.log)
    for seat in state.living():
        empire = state.empires[seat]
        kept = list(still_possible(Budget(state, turn.content, seat), empire.orders))
        if len(kept) < len(empire.orders):
            turn.log.tell(seat, OrdersCancelled(len(empire.orders) - len(kept)))
            empire.orders, empire.ready = kept, False
