"""The Population and Economy phases, which run by themselves when a turn opens (R1)."""

from astrolabio.games.imperios import events
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.advances import retire_old_advances
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.diplomacy import alliances, offers
from astrolabio.games.imperios.rules.galaxy import species
from astrolabio.games.imperios.rules.galaxy.planets import growth, income
from astrolabio.games.imperios.rules.phases.rebellion import rebel, restless
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import Planet, State
from astrolabio.games.imperios.terms import Attribute, Modifier


def open_turn(scene: Scene) -> None:
    """From the end of one turn to the moment at which the next one's orders open."""
    state = scene.state
    state.turn += 1
    scene.log.announce(events.TurnOpened(state.turn))
    population_phase(scene)
    economy_phase(scene)
    retire_old_advances(state)
    offers.lapse(state, scene.log)
    offers.plan_transports_again(state, scene.content, scene.log)
    for empire in state.empires:
        empire.ready = False


def population_phase(scene: Scene) -> None:
    living, holdings = scene.state.living(), scene.state.holdings()
    for seat in living:
        _grow_empire(scene, seat, holdings[seat])
    for index, planet in enumerate(scene.state.planets):
        if planet.owner is not None and restless(planet):
            rebel(scene, planet.owner, index, scene.dice.draw("rebellion", planet.owner, index))
    for seat in living:
        _age_leader(scene, seat)


def _grow_empire(scene: Scene, seat: int, planets: list[int]) -> None:
    adaptabilidad, changes = level(scene.state, seat, Attribute.ADAPTABILIDAD), []
    for index in planets:
        planet = scene.state.planets[index]
        change, converted = _grow(planet, seat, growth(planet, adaptabilidad, scene.content))
        if change or converted:
            changes.append(events.Growth(index, change, converted))
    if changes:
        scene.tell(seat, events.Grew(tuple(changes)))
    for each in changes:
        scene.abandon_if_empty(each.planet)


def _grow(planet: Planet, seat: int, levels: int) -> tuple[int, int]:
    """Returns the change in its population, and how many foreigners were converted."""
    people = planet.population
    if levels < 0:
        return -sum(species.take(people, -levels, seat).values()), 0
    converted = min(levels, species.foreigners(people, seat)) if planet.converts else 0
    born = max(0, min(levels - converted, planet.size - planet.levels))
    species.take(people, converted, seat, spare_own=True)
    species.join(people, {seat: converted + born})
    return born, converted


def leader_obstacles(age: int, grace: int) -> tuple[Modifier, ...]:
    return Modifier("age", age), Modifier("base", -grace)


def _age_leader(scene: Scene, seat: int) -> None:
    """The leader rolls to survive. One who died last turn is succeeded instead, with no roll (S2)."""
    empire = scene.state.empires[seat]
    if not empire.leader_alive:
        empire.leader_alive, empire.leader_age = True, 1
        empire.reign += 1
        scene.tell(seat, events.LeaderSucceeded(empire.reign))
        return
    roll = fudge.roll(
        scene.dice.draw("leader", seat).fudge(),
        itemised(scene.state, seat, Attribute.ADAPTABILIDAD),
        leader_obstacles(empire.leader_age, scene.content.start.leader_grace),
    )
    empire.leader_alive = roll.success
    if empire.leader_alive:
        empire.leader_age += 1
    scene.tell(seat, events.LeaderRolled(roll, empire.leader_age))


def total_income(state: State, content: Catalog, seat: int) -> int:
    return _income_from(state, content, seat, state.planets_of(seat))


def _income_from(state: State, content: Catalog, seat: int, planets: list[int]) -> int:
    comercio = level(state, seat, Attribute.COMERCIO)
    return sum([income(state.planets[index], comercio, content) for index in planets])


def economy_phase(scene: Scene) -> None:
    state, holdings, earned = scene.state, scene.state.holdings(), {}
    for seat in state.living():
        earned[seat] = _income_from(state, scene.content, seat, holdings[seat])
        state.empires[seat].money += earned[seat]
    upkeep = alliances.pay_upkeep(state, scene.log)
    for seat, money in earned.items():
        scene.tell(seat, events.IncomeCollected(money, upkeep[seat], state.empires[seat].money))
