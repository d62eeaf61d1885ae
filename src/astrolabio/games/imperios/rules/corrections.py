"""The máster's corrections. They come while orders are open, and must leave those orders legal."""

from astrolabio.engine import Refusal
from astrolabio.games.imperios import corrections as fix
from astrolabio.games.imperios.events import EmpireRevived, OrdersCancelled, PlanetAppeared
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import ending
from astrolabio.games.imperios.rules.diplomacy import offers
from astrolabio.games.imperios.rules.galaxy import intelligence, species
from astrolabio.games.imperios.rules.names import unlike
from astrolabio.games.imperios.rules.orders.costs import Budget
from astrolabio.games.imperios.rules.orders.legality import check_planet, still_possible
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import Planet, State
from astrolabio.games.imperios.terms import NATIVES


def correct(scene: Scene, correction: fix.AnyCorrection) -> None:
    state = scene.state
    if isinstance(correction, fix.ExtendLimit):
        ending.extend_limit(state, scene.log)
    elif isinstance(correction, fix.AddPlanet):
        _add_planet(scene, correction)
    elif isinstance(correction, fix.ReviveEmpire):
        _revive(scene, correction)
    elif isinstance(correction, fix.OfAPlanet):
        check_planet(state, correction.planet)
        _correct_planet(scene, correction)
    else:
        check_living(state, correction.seat)
        _correct_empire(state, correction)
    strike_out_the_impossible(scene)


def check_living(state: State, seat: int) -> None:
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


def _correct_planet(scene: Scene, correction: fix.OfAPlanet) -> None:
    planet = scene.state.planets[correction.planet]
    match correction:
        case fix.SetPopulation():
            if not NATIVES <= correction.species < len(scene.state.empires):
                raise Refusal(Why.NO_SUCH_SPECIES)
            room = planet.size - planet.levels + planet.population.get(correction.species, 0)
            if correction.levels > room:
                raise Refusal(Why.NO_ROOM, planet=correction.planet, room=room)
            planet.population.pop(correction.species, None)
            species.join(planet.population, {correction.species: correction.levels})
            scene.abandon_if_empty(correction.planet)
        case fix.SetOwner():
            if correction.seat is not None:
                check_living(scene.state, correction.seat)
                planet.population = planet.population or {correction.seat: 1}
            scene.hand_over(correction.planet, correction.seat)
        case fix.ReshapePlanet():
            planet.size, planet.resources = correction.size, correction.resources
            planet.habitability = correction.habitability
            species.take(planet.population, planet.levels - planet.size, planet.owner)
        case fix.AddTrait() | fix.RemoveTrait():
            if correction.trait not in scene.content.trait:
                raise Refusal(Why.NO_SUCH_FEATURE, known=tuple(scene.content.trait))
            others = tuple(trait for trait in planet.traits if trait != correction.trait)
            planet.traits = (*others, correction.trait) if isinstance(correction, fix.AddTrait) else others


def _add_planet(scene: Scene, new: fix.AddPlanet) -> None:
    planets = scene.state.planets
    name = unlike([planet.name for planet in planets], new.name)
    if new.kind not in scene.content.kind:
        raise Refusal(Why.NO_SUCH_FEATURE, known=tuple(scene.content.kind))
    if any((planet.x, planet.y) == (new.x, new.y) for planet in planets):
        raise Refusal(Why.CELL_TAKEN)
    habitability = scene.content.kind[new.kind].habitability
    planets.append(Planet(name, new.x, new.y, new.size, habitability, new.resources, new.kind))
    scene.log.announce(PlanetAppeared(len(planets) - 1))


def _revive(scene: Scene, correction: fix.ReviveEmpire) -> None:
    state, seat, start = scene.state, correction.seat, scene.content.start
    if not 0 <= seat < len(state.empires) or not state.empires[seat].out:
        raise Refusal(Why.STILL_IN_PLAY)
    check_planet(state, correction.planet)
    home, empire = state.planets[correction.planet], state.empires[seat]
    if home.owner is not None:
        raise Refusal(Why.HAS_AN_OWNER, planet=correction.planet)
    for planet in state.planets:
        planet.home_of = seat if planet is home else None if planet.home_of == seat else planet.home_of
    home.population = {seat: min(start.home_population, home.size)}
    scene.hand_over(correction.planet, seat)
    empire.out, empire.ready, empire.missed, empire.money = False, False, 0, start.money
    empire.resigned, empire.out_since = False, 0
    empire.production, empire.levies, empire.sabotage, empire.setbacks = 0, {}, {}, []
    scene.log.announce(EmpireRevived(seat))


def strike_out_the_impossible(scene: Scene) -> None:
    """Offers, trades and orders that no longer hold are struck out, and whoever loses orders is told."""
    state = scene.state
    offers.undo_hopeless_trades(state, scene.log)
    offers.lapse(state, scene.log)
    for seat in state.living():
        empire = state.empires[seat]
        empire.held_back = []
        kept = list(still_possible(Budget(state, scene.content, seat), empire.orders))
        if len(kept) < len(empire.orders):
            scene.tell(seat, OrdersCancelled(len(empire.orders) - len(kept)))
            empire.orders, empire.ready = kept, False
    offers.plan_transports_again(state, scene.content, scene.log)
