"""Before the first turn: the galaxy, the factions and the races (S4)."""

from itertools import combinations

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.events import RaceChosen
from astrolabio.games.imperios.moves import ChooseRace, DesignRace
from astrolabio.games.imperios.options import Options
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.diplomacy.relations import meet, same_faction
from astrolabio.games.imperios.rules.galaxy import drawing, generation, intelligence
from astrolabio.games.imperios.rules.galaxy.planets import distance
from astrolabio.games.imperios.rules.names import check_name, check_race_name
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import Empire, State
from astrolabio.games.imperios.terms import Levels


def check_options(seats: int, options: Options, content: Catalog) -> None:
    if content.galaxy and seats > len(content.homes):
        raise Refusal(Why.TOO_FEW_HOMES, homes=len(content.homes), seats=seats)
    if options.factions is not None and options.factions > seats:
        raise Refusal(Why.TOO_MANY_FACTIONS, factions=options.factions, seats=seats)


def faction_of(seat: int, seats: int, options: Options) -> int | None:
    return seat * options.factions // seats if options.factions else None


def new_galaxy(seats: int, options: Options, content: Catalog, dice: Dice, log: Log) -> State:
    names = dice.draw("empire names").sample(content.names.empires, seats)
    leaders = dice.draw("leader names").sample(content.names.leaders, seats)
    factions = [faction_of(seat, seats, options) for seat in range(seats)]
    empires = [Empire(names[s], content.start.money, factions[s], leader=leaders[s]) for s in range(seats)]
    # A faction's home worlds are neighbours.
    around = sorted(dice.draw("places").shuffled(range(seats)), key=lambda seat: factions[seat] or 0)
    make = drawing.set_out if content.galaxy else generation.generate
    state = State(
        make(around, content.as_played(options.balanced), dice.draw("map")),
        empires,
        turn_limit=options.turn_limit,
        alliances_stack=options.alliances_stack,
        advance_lifespan=options.advance_lifespan,
        balanced=options.balanced,
    )
    homes = [own[0] for own in state.holdings()]
    if content.start.colonies:
        for seat in range(seats):
            _found_colonies(state, content, seat, homes)
    for seat, home in enumerate(homes):
        for index, planet in enumerate(state.planets):
            if distance(planet, state.planets[home]) <= content.start.explored:
                intelligence.survey(state, seat, index)
    for one, other in combinations(range(seats), 2):
        if same_faction(state, one, other):
            intelligence.survey(state, one, homes[other])
            intelligence.survey(state, other, homes[one])
        if content.start.in_contact or _knows(state, one, other) or _knows(state, other, one):
            meet(state, one, other, log)
    return state


def _found_colonies(state: State, content: Catalog, seat: int, homes: list[int]) -> None:
    """On the nearest planets that are free for the taking, and nearer its home world than any other."""
    home = state.planets[homes[seat]]
    others = [state.planets[index] for index in homes if index != homes[seat]]
    free = [
        planet
        for planet in state.planets
        if (cells := distance(planet, home)) <= REACH
        and not planet.population
        and not any(content.trait[trait].needs_no_owner for trait in planet.traits)
        and all(cells < distance(planet, other) for other in others)
    ]
    for planet in sorted(free, key=lambda planet: distance(planet, home))[: content.start.colonies]:
        planet.owner = planet.first_owner = seat
        planet.population = {seat: 1}


def _knows(state: State, seat: int, other: int) -> bool:
    return any(report.owner == other for report in state.empires[seat].reports.values())


def choose_race(state: State, content: Catalog, seat: int, move: ChooseRace | DesignRace, log: Log) -> None:
    empire = state.empires[seat]
    attributes = _checked(content.as_played(state.balanced), move)
    name = check_race_name(state, seat, move.name) if move.name else empire.name
    empire.leader = check_name(move.leader) if move.leader else empire.leader
    empire.name, empire.attributes, empire.ready = name, attributes.by_attribute(), True
    log.tell(seat, RaceChosen(attributes, to=seat))


def _checked(content: Catalog, move: ChooseRace | DesignRace) -> Levels:
    if isinstance(move, ChooseRace):
        if move.race not in content.race:
            raise Refusal(Why.NO_SUCH_RACE, known=tuple(content.race))
        return content.race[move.race].attributes
    check_race(content, move.attributes)
    return move.attributes


def check_race(content: Catalog, attributes: Levels) -> None:
    limits = content.race_limits
    if fault := limits.fault_in(attributes):
        raise Refusal(
            fault,
            lowest=limits.lowest,
            highest=limits.highest,
            points=limits.budget,
            spent=limits.cost(attributes),
            most=limits.combate_and_flota,
        )


def deal_missing_races(scene: Scene) -> None:
    for seat, empire in enumerate(scene.state.empires):
        if not empire.ready:
            race = scene.dice.draw("race", seat).pick(scene.content.races)
            choose_race(scene.state, scene.content, seat, ChooseRace(race.id), scene.log)
