"""The orders that the bot considers, each with what it expects to gain before costs."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.bot.outlook import Outlook, chance
from astrolabio.games.imperios.content.types import REACH, RolledAtAPlanet
from astrolabio.games.imperios.moves import Order
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.actions.global_actions import MONEY_PER_OPPRESSED_PLANET
from astrolabio.games.imperios.rules.attributes import level
from astrolabio.games.imperios.rules.diplomacy.relations import same_faction
from astrolabio.games.imperios.rules.galaxy.planets import distance, has_monster
from astrolabio.games.imperios.rules.phases.rebellion import restless
from astrolabio.games.imperios.terms import Attribute, Mission


class Idea(NamedTuple):
    order: Order
    gain: float
    # Once an idea is taken, the gain of every idea with the same aim is multiplied by its `again`.
    aim: str
    again: float = 0.0


def ideas(outlook: Outlook) -> Iterator[Idea]:
    yield from _economy(outlook)
    yield from _research(outlook)
    yield from _home_front(outlook)
    population = {index: outlook.state.planets[index].levels for index in outlook.own}
    for index in outlook.own:
        yield from refills(outlook, index, population)
    for target, ports in outlook.ports.items():
        planet = outlook.state.planets[target]
        yield from _exploration(outlook, target, ports[0])
        if target not in outlook.empire.reports:
            continue
        if not planet.population:
            yield from _settlement(outlook, target, ports[:3])
        elif planet.owner is None or outlook.is_enemy(planet.owner):
            yield from _invasions(outlook, target, ports[:3])
        if outlook.is_enemy(planet.owner):
            yield from _bombardments(outlook, target, ports[0])
        if planet.owner is not None and not same_faction(outlook.state, outlook.seat, planet.owner):
            yield from _espionage(outlook, target, planet.owner, ports[:2])


def _expected_degree(margin: int, floor: int = 1) -> float:
    """The average of max(floor, degree), counting failures as 0."""
    throws = [(dice, ways) for dice, ways in fudge.WAYS.items() if dice + margin >= 0]
    return sum(ways * max(floor, dice + margin) for dice, ways in throws) / fudge.THROWS


def _economy(outlook: Outlook) -> Iterator[Idea]:
    planets = outlook.state.planets
    market = max((moves.Commerce(index) for index in outlook.own), key=outlook.margin)
    margin = outlook.margin(market)
    yield Idea(market, 0.01 + (_expected_degree(margin, 0) + chance(margin)) * outlook.coin, "commerce", 0.85)
    if outlook.ahead:
        yield Idea(moves.Produce(outlook.own[0]), outlook.bonus, "produce", 0.85)
    if len(outlook.own) > 1:
        fullest = max(outlook.own, key=lambda index: planets[index].levels)
        subjects = _most_obedient(outlook, outlook.own, "oppress")
        for count in range(1, min(5, len(subjects)) + 1):
            chosen = tuple(sorted({fullest, *subjects[:count]}))
            order = moves.Oppress(chosen, (fullest, fullest))
            gain = chance(outlook.margin(order)) * MONEY_PER_OPPRESSED_PLANET * len(chosen) * outlook.coin
            yield Idea(order, gain, "oppress", 0.85)


def _most_obedient(outlook: Outlook, indices: list[int], action: RolledAtAPlanet) -> list[int]:
    """For a global action: first those whose traits help it, and then the fullest."""

    def merit(index: int) -> tuple[int, int]:
        planet = outlook.state.planets[index]
        return sum(outlook.content.trait[t].from_here.get(action, 0) for t in planet.traits), planet.levels

    return sorted(indices, key=merit, reverse=True)


def _research(outlook: Outlook) -> Iterator[Idea]:
    planets = outlook.state.planets
    labs = [moves.Research(index, Attribute.CIENCIA) for index in outlook.own]
    best = max(labs, key=lambda lab: (outlook.margin(lab), planets[lab.planet].levels)).planet
    fullest = max(outlook.own, key=lambda index: planets[index].levels)
    for field in Attribute:
        worth = outlook.field(field)
        for order in (
            moves.Research(best, field),
            *(moves.Research(lab, field, True) for lab in sorted({best, fullest})),
        ):
            gain = chance(outlook.margin(order)) * worth - 0.05
            yield Idea(order, gain, f"research {field}", outlook.research_again)


def _home_front(outlook: Outlook) -> Iterator[Idea]:
    planets, now = outlook.state.planets, outlook.state.turn
    for index in outlook.own:
        planet = planets[index]
        raids = [
            raid for raid in outlook.empire.raids if outlook.is_enemy(raid.attacker) and raid.turn >= now - 2
        ]
        danger = 0.6 * any(raid.planet == index for raid in raids)
        danger += 0.2 * any(distance(planets[raid.origin], planet) <= 6 for raid in raids)
        danger += 0.1 * any(distance(planets[front], planet) <= 6 for front in outlook.fronts)
        if danger:
            yield Idea(moves.Defend(index), danger * 0.4 * outlook.holding(planet), f"defend {index}", 0.6)
    if outlook.fronts and outlook.ahead and len(outlook.own) > 1:
        spare = _most_obedient(outlook, [i for i in outlook.own if planets[i].levels > 2], "levy")
        for count in range(1, min(5, len(spare)) + 1):
            order = moves.Levy(tuple(sorted(spare[:count])))
            yield Idea(order, chance(outlook.margin(order)) * count * outlook.bonus, "levy", 0.5)


def refills(outlook: Outlook, index: int, population: Mapping[int, int]) -> Iterator[Idea]:
    """Ways to fill an own planet, given the `population` that the orders so far leave on each."""
    planets = outlook.state.planets
    planet = planets[index]
    room = planet.size - population[index]
    if not outlook.newcomers(index, 1, room):
        return
    born = _expected_degree(outlook.margin(moves.Breed(index)))
    yield Idea(moves.Breed(index), outlook.newcomers(index, born, room), f"fill {index}", 0.4 * (room > 5))
    for source in outlook.own:
        levels = min(room, population[source] // 2)
        if levels and source not in outlook.outposts and 0 < distance(planets[source], planet) <= REACH:
            gain = outlook.newcomers(index, levels, room) + 0.6 * levels * restless(planet)
            yield Idea(moves.Transport(source, index, levels, outlook.seat), gain, f"fill {index}")


def _exploration(outlook: Outlook, target: int, port: int) -> Iterator[Idea]:
    report = outlook.empire.reports.get(target)
    if report is None or (report.owner is not None and outlook.state.empires[report.owner].out):
        planets = outlook.state.planets
        gain = outlook.discovery(distance(planets[port], planets[target]))
    elif report.owner is not None and not outlook.is_enemy(report.owner):
        gain = 0.05 * (outlook.state.turn - report.turn) * bool(outlook.ahead)
    else:
        age = outlook.state.turn - (report.survey.turn if report.survey else 0)
        gain = min(1.5, 0.2 * age) * bool(outlook.ahead)
    yield Idea(moves.Explore(port, target), gain, f"explore {target}")


def _settlement(outlook: Outlook, target: int, ports: list[int]) -> Iterator[Idea]:
    planet = outlook.state.planets[target]
    worth = outlook.holding(planet)
    for port in ports:
        if not has_monster(planet.traits, outlook.content):
            order = moves.Colonize(port, target)
            odds = chance(outlook.margin(order))
            yield Idea(order, odds * worth, f"take {target}", (1 - odds) * 0.9)
        elif outlook.ahead:
            for hunt in (moves.Bombard(port, target), moves.Bombard(port, target, boost=True)):
                yield Idea(hunt, chance(outlook.margin(hunt)) * worth * 0.5, f"take {target}")


def _invasions(outlook: Outlook, target: int, ports: list[int]) -> Iterator[Idea]:
    state, planet = outlook.state, outlook.state.planets[target]
    people, spite = outlook.people_on(target), outlook.spite(planet.owner)
    combate = level(state, outlook.seat, Attribute.COMBATE)
    levies = sum(outlook.empire.levies.values())
    for port in ports:
        base = outlook.margin(moves.Invade(port, target))
        for troops in range(1, levies + state.planets[port].levels):
            margin = base + troops - 1
            # The degree of success that leaves few enough for the troops to hold.
            needed = min(people, people - combate - troops + 1)
            odds = chance(margin - (needed if needed > 1 else 0))
            if odds > 0.3:
                order = moves.Invade(port, target, troops, min(levies, troops), prefers=outlook.loot)
                worth = outlook.conquest(target, troops)
                gain = (odds * worth + chance(margin) * spite) * outlook.belligerence(planet.owner)
                yield Idea(order, gain, f"take {target}", (1 - odds) * 0.7)
            if odds > outlook.sure_enough:
                break


def _bombardments(outlook: Outlook, target: int, port: int) -> Iterator[Idea]:
    rival, people = outlook.state.planets[target].owner, outlook.people_on(target)
    for raid in (moves.Bombard(port, target), moves.Bombard(port, target, boost=True)):
        margin = outlook.margin(raid)
        wipe_out = chance(margin - (people if people > 1 else 0)) * (2 + outlook.ahead)
        harm = min(people, _expected_degree(margin)) * (0.7 if outlook.ahead else 1.0)
        if chance(margin) > 0.3:
            gain = (harm + wipe_out) * outlook.spite(rival) * outlook.belligerence(rival)
            yield Idea(raid, gain, f"take {target}", 0.6)


def _espionage(outlook: Outlook, target: int, rival: int, ports: list[int]) -> Iterator[Idea]:
    missions, secrets = _missions(outlook, rival)
    for port in ports:
        for boost in (False, True):
            spy = moves.Spy(port, target, missions, boost=boost, prefers=outlook.loot)
            yield Idea(spy, chance(outlook.margin(spy)) * secrets, f"spy {rival}", outlook.spy_again)


def _missions(outlook: Outlook, rival: int) -> tuple[tuple[Mission, ...], float]:
    """The two that are worth most, and their worth."""
    state, empire = outlook.state, outlook.empire
    dossier, enemy = empire.dossiers.get(rival), outlook.is_enemy(rival)
    spite = outlook.spite(rival) * enemy
    held = {advance.id for advance in empire.advances}
    fresh = dossier is not None and state.turn - dossier.turn < 5
    loot = any(a.id not in held for a in dossier.advances) if dossier and fresh else state.turn > 4
    worth = {
        Mission.STEAL: 0.85 * outlook.ahead * loot,
        Mission.BIOLOGY: 0.25 * outlook.ahead * (not fresh),
        Mission.TERRITORIES: outlook.mapping(rival),
        Mission.ASSASSINATION: spite * (4.0 if outlook.ahead < 2 else 0.8),
        Mission.SABOTAGE: 1.2 * bool(outlook.ahead and enemy),
        Mission.TERRORISM: spite,
    }
    best = sorted(worth, key=worth.__getitem__, reverse=True)[:2]
    return tuple(best), sum(worth[mission] for mission in best)
