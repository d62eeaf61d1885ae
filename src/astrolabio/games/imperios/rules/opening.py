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

# Looking up a member of an enum is slow.
_ADAPTABILIDAD, _COMERCIO = Attribute.ADAPTABILIDAD, Attribute.COMERCIO


def open_turn(state: State, content: Content, dice: Dice, log: Log) -> None:
    """From the end of one turn to the moment at which the next one's orders open."""
    state.turn += 1
    log.announce(TurnOpened(state.turn))
    turn = Turn(state, content, dice, log)
    population_phase(turn)
    economy_phase(turn)
    if state.offers:
        offers.lapse(state, log)
    for empire in state.empires:
        empire.ready = False


def population_phase(turn: Turn) -> None:
    state, living = turn.state, turn.living
    domains = state.domains()
    mixed: list[int] = []
    for seat in living:
        mixed += _grow_empire(turn, seat, domains[seat])
    mixed.sort()
    for index in mixed:
        planet = state.planets[index]
        if planet.owner is not None and restless(planet):
            rebel(turn, planet.owner, index, turn.dice.draw("rebellion", planet.owner, index))
    for seat in living:
        _age_leader(turn, seat)


def _grow_empire(turn: Turn, seat: int, planets: list[int]) -> list[int]:
    """Returns the planets that had foreigners."""
    adaptabilidad, changes, mixed = level(turn.state, seat, _ADAPTABILIDAD), [], []
    for index in planets:
        planet = turn.state.planets[index]
        levels, people = growth(planet, adaptabilidad, turn.content), planet.population
        if len(people) > 1 or seat not in people:
            mixed.append(index)
        elif levels >= 0 and people[seat] >= planet.size:
            continue
        change, converted = _grow(planet, seat, levels)
        if change or converted:
            changes.append(Growth(index, change, converted))
    if changes:
        turn.log.tell(seat, Grew(tuple(changes)))
        for each in changes:
            if each.change < 0:
                turn.abandon_if_empty(each.planet)
    return mixed


def _grow(planet: Planet, seat: int, levels: int) -> tuple[int, int]:
    """Returns the change in its population, and how many foreigners were converted."""
    people = planet.population
    if levels < 0:
        return -sum(species.take(people, -levels, seat).values()), 0
    there, own, converted = sum(people.values()), people.get(seat, 0), 0
    if there > own and planet.converts:
        converted = min(levels, there - own)
        species.take(people, converted, seat, spare_own=True)
    born = min(levels - converted, planet.size - there) if there < planet.size else 0
    if born or converted:
        people[seat] = own + converted + born
    return born, converted


def leader_obstacles(age: int, grace: int) -> tuple[Modifier, ...]:
    return Modifier("age", age), Modifier("base", -grace)


def _age_leader(turn: Turn, seat: int) -> None:
    """S2."""
    empire = turn.state.empires[seat]
    if not empire.leader_alive:
        empire.leader_alive, empire.leader_age = True, 1
        empire.reign += 1
        turn.log.tell(seat, LeaderSucceeded(empire.reign))
        return
    roll = fudge.roll(
        turn.dice.draw("leader", seat).fudge(),
        itemised(turn.state, seat, _ADAPTABILIDAD),
        leader_obstacles(empire.leader_age, turn.content.start.leader_grace),
    )
    empire.leader_alive = roll.success
    if empire.leader_alive:
        empire.leader_age += 1
    turn.log.tell(seat, LeaderRolled(roll, empire.leader_age))


def total_income(state: State, content: Content, seat: int) -> int:
    comercio, total = level(state, seat, _COMERCIO), 0
    for index in state.domains()[seat]:
        total += income(state.planets[index], comercio, content)
    return total


def economy_phase(turn: Turn) -> None:
    state, earned = turn.state, {}
    for seat in turn.living:
        earned[seat] = total_income(state, turn.content, seat)
        state.empires[seat].money += earned[seat]
    upkeep = alliances.pay_upkeep(state, turn.log)
    for seat, money in earned.items():
        turn.log.tell(seat, IncomeCollected(money, upkeep[seat], state.empires[seat].money))
