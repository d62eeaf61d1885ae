"""The Population and Economy phases, which run by themselves when a turn opens (R1)."""

from astrolabio.engine import Dice, Log
from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.events import (
    Grew,
    Growth,
    IncomeCollected,
    LeaderRolled,
    LeaderSucceeded,
    TurnOpened,
)
from astrolabio.games.imperios.results import Modifier
from astrolabio.games.imperios.rules import alliances, fudge, offers, species
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.planets import growth, income
from astrolabio.games.imperios.rules.rebellion import rebel, restless
from astrolabio.games.imperios.rules.turn import Turn
from astrolabio.games.imperios.state import Planet, State
from astrolabio.games.imperios.terms import Attribute


def open_turn(state: State, content: Content, dice: Dice, log: Log) -> None:
    """From the end of one turn to the moment at which the next one's orders open."""
    state.turn += 1
    log.announce(TurnOpened(state.turn))
    turn = Turn(state, content, dice, log)
    population_phase(turn)
    economy_phase(turn)
    offers.lapse(state, log)
    for empire in state.empires:
        empire.ready = False


def population_phase(turn: Turn) -> None:
    state = turn.state
    for seat in state.living():
        adaptabilidad = level(state, seat, Attribute.ADAPTABILIDAD)
        planets = state.planets_of(seat)
        grown = [_grow(i, state.planets[i], seat, adaptabilidad, turn.content) for i in planets]
        if changes := tuple(each for each in grown if each.change or each.converted):
            turn.log.tell(seat, Grew(changes))
        for index in planets:
            turn.abandon_if_empty(index)
    for index, planet in enumerate(state.planets):
        if planet.owner is not None and restless(planet):
            rebel(turn, planet.owner, index, turn.dice.draw("rebellion", planet.owner, index))
    for seat in state.living():
        _age_leader(turn, seat)


def _grow(index: int, planet: Planet, seat: int, adaptabilidad: int, content: Content) -> Growth:
    levels, people = growth(planet, adaptabilidad, content), planet.population
    if levels < 0:
        return Growth(index, -sum(species.take(people, -levels, seat).values()))
    converted = min(levels, species.foreigners(people, seat)) if planet.converts else 0
    born = max(0, min(levels - converted, planet.size - planet.levels))
    if converted:
        species.take(people, converted, seat, spare_own=True)
    species.join(people, {seat: converted + born})
    return Growth(index, born, converted)


def leader_obstacles(age: int, content: Content) -> list[Modifier]:
    return [Modifier("age", age), Modifier("base", -content.start.leader_grace)]


def _age_leader(turn: Turn, seat: int) -> None:
    """S2."""
    empire = turn.state.empires[seat]
    if not empire.leader_alive:
        empire.leader_alive, empire.leader_age = True, 1
        empire.reign += 1
        turn.log.tell(seat, LeaderSucceeded(empire.reign))
        return
    roll = fudge.roll(
        turn.dice.draw("leader", seat),
        itemised(turn.state, seat, Attribute.ADAPTABILIDAD),
        leader_obstacles(empire.leader_age, turn.content),
    )
    empire.leader_alive = roll.success
    if roll.success:
        empire.leader_age += 1
    turn.log.tell(seat, LeaderRolled(roll, empire.leader_age))


def total_income(state: State, content: Content, seat: int) -> int:
    comercio = level(state, seat, Attribute.COMERCIO)
    return sum(income(planet, comercio, content) for planet in state.planets if planet.owner == seat)


def economy_phase(turn: Turn) -> None:
    state = turn.state
    incomes = {seat: total_income(state, turn.content, seat) for seat in state.living()}
    for seat, earned in incomes.items():
        state.empires[seat].money += earned
    upkeep = alliances.pay_upkeep(state, turn.log)
    for seat, earned in incomes.items():
        turn.log.tell(seat, IncomeCollected(earned, upkeep[seat], state.empires[seat].money))
