"""Resolving everybody's lists: initiative, then each action in its turn (R3, R4).

Rolls are keyed so that `SuppliedRoll` can give any of them. In the phase `orders-<turn>`, an order's roll has
the purpose `ACTION` and the subject that `subjects` gives it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from astrolabio.games.imperios.events import ActionResolved
from astrolabio.games.imperios.orders import (
    ACTIONS,
    Bombard,
    Breed,
    Colonize,
    Commerce,
    Defend,
    Explore,
    External,
    Hostile,
    Invade,
    Levy,
    Oppress,
    Order,
    Produce,
    Research,
    Rolled,
    Spy,
    Transport,
    planets_of,
)
from astrolabio.games.imperios.results import Did, Result, Roll
from astrolabio.games.imperios.rules import (
    espionage,
    external,
    fudge,
    global_actions,
    intelligence,
    internal,
    species,
)
from astrolabio.games.imperios.rules.costs import cost, take_toll
from astrolabio.games.imperios.rules.initiative import roll_initiative
from astrolabio.games.imperios.rules.modifiers import modifiers, obstacles, resistance
from astrolabio.games.imperios.rules.planets import has_monster
from astrolabio.games.imperios.rules.relations import at_peace, meet
from astrolabio.games.imperios.rules.turn import Action, Turn
from astrolabio.games.imperios.terms import Sounding

ACTION = "action"

_AUTOMATIC: dict[type[Order], Callable[[Action, Any], None]] = {
    Defend: internal.defend,
    Produce: internal.produce,
    Explore: external.explore,
    Transport: external.transport,
}
_ROLLED: dict[type[Order], Callable[[Action, Any, Roll], None]] = {
    Commerce: internal.commerce,
    Research: internal.research,
    Breed: internal.breed,
    Bombard: external.bombard,
    Colonize: external.colonize,
    Invade: external.invade,
    Spy: espionage.spy,
    Levy: global_actions.levy,
    Oppress: global_actions.oppress,
}
_SUCCESS = Result.SUCCESS
_EXTERNAL = frozenset(get_args(External))
# Others can get in the way of these, between the giving of the order and its turn.
_PREVENTABLE = frozenset((Breed, Transport, Colonize, Bombard, Invade, Spy))


def subjects(orders: Sequence[Order]) -> list[str]:
    """The key of each order's dice. It depends on the list alone, and not on what becomes of other orders."""
    return [_subject(orders, index) for index in range(len(orders))]


def _subject(orders: Sequence[Order], index: int) -> str:
    order, repeats = orders[index], 0
    for earlier in orders[:index]:
        if type(earlier) is type(order) and _gist(earlier) == _gist(order):
            repeats += 1
    return f"{_gist(order)} #{repeats}" if repeats else _gist(order) + " #0"


def _gist(order: Order) -> str:
    if type(order) is Research:
        return f"research {order.planet}>" + order.field
    if type(order) is Levy or type(order) is Oppress:
        return f"{ACTIONS[type(order)]} {','.join(map(str, sorted(order.planets)))}>"
    return f"{ACTIONS[type(order)]} {order.planet}>{getattr(order, 'target', '')}"


def resolve_actions(turn: Turn) -> None:
    """Defensas first; then everybody's first action, everybody's second, and so on."""
    state, empires = turn.state, turn.state.empires
    queue, spies = [], False
    for rank, seat in enumerate(roll_initiative(turn)):
        for index, order in enumerate(empires[seat].orders):
            queue.append((-1 if type(order) is Defend else index, index, rank, seat, order))
            spies = spies or type(order) is Spy
    queue.sort()
    if spies:
        turn.territories = intelligence.territories(state)
    for _, index, _, seat, order in queue:
        action = Action(turn, state, seat, ACTIONS[type(order)], empires[seat], turn.gains[seat])
        event = _resolve(action, index, order)
        turn.resolved.append(event)
        turn.log.tell(seat, event)


def _resolve(action: Action, index: int, order: Any) -> ActionResolved:
    kind, turn, empire = type(order), action.turn, action.empire
    money, people = cost(action.state, turn.content, order)
    # Orders were legal when the turn closed, so only a change of hands or a loss can drop one.
    if (turn.changed_hands or people or money > empire.money) and _dropped(action, order, money, people):
        return ActionResolved(action.seat, index, order, Result.DROPPED, None, action.effects)
    cause = _why_lost(action, order) if kind in _PREVENTABLE else None
    roll = _roll(action, index, order) if kind in _ROLLED and cause is None else None
    empire.money -= money
    if people or kind is Invade:
        _take_people(action, order)
    if roll is not None:
        _ROLLED[kind](action, order, roll)
        result = roll.result
    elif cause is None:
        _AUTOMATIC[kind](action, order)
        result = _SUCCESS
    else:
        target = order.target if kind in _EXTERNAL else order.planet
        action.note(cause, planet=target, rival=action.state.planets[target].owner)
        result = Result.LOST
    if kind in _EXTERNAL:
        _return_from(action, order, cause is not None)
    return ActionResolved(action.seat, index, order, result, roll, action.effects)


def _dropped(action: Action, order: Order, money: int, people: Mapping[int, int]) -> bool:
    for planet in planets_of(order):
        if not action.turn.kept(action.seat, planet):
            action.note(Did.PLANET_LOST, planet=planet)
            return True
    for planet in people:
        if action.state.planets[planet].levels < people[planet]:
            action.note(Did.NO_POPULATION, planet=planet)
            return True
    if money > action.empire.money:
        action.note(Did.NO_MONEY)
        return True
    return False


def _why_lost(action: Action, order: Breed | Transport | Colonize | Hostile) -> Did | None:
    """What has made the order's target illegal since it was given, if anything has."""
    if type(order) is Breed:
        planet = action.state.planets[order.planet]
        return Did.TARGET_FULL if planet.levels >= planet.size else None
    if type(order) is Transport:
        return Did.TARGET_LOST if order.target in action.turn.changed_hands else None
    target = action.state.planets[order.target]
    monster = has_monster(target.traits, action.turn.content)
    if target.owner == action.seat:
        return Did.TARGET_OWN
    if target.owner is None and target.population:
        return Did.TARGET_INDEPENDENT if type(order) in (Colonize, Spy) else None
    if type(order) is Colonize:
        return Did.TARGET_OCCUPIED if target.population else Did.DEVOURED if monster else None
    if target.owner is None:
        return None if monster and type(order) is Bombard else Did.TARGET_EMPTY
    if type(order) is not Spy and at_peace(action.state, action.seat, target.owner):
        return Did.TARGET_FRIENDLY
    return None


def _take_people(action: Action, order: Order) -> None:
    action.paid, action.people = take_toll(action.state, action.seat, order), {}
    for planet, people in action.paid.items():
        species.join(action.people, people)
        # Opresión may yet get its people back (R14), so it sees to its own planets.
        if type(order) is not Oppress:
            action.turn.abandon_if_empty(planet)
    if type(order) is Invade:
        levies = species.take(action.empire.levies, order.levies, action.seat, order.species, action.seat)
        species.join(action.people, levies)


def _roll(action: Action, index: int, order: Rolled) -> Roll:
    turn, state, seat = action.turn, action.state, action.seat
    action.subject = _subject(action.empire.orders, index)
    defences = won = 0
    if type(order) is Research:
        won = action.gains.levels_in(order.field)
    elif type(order) is Bombard or type(order) is Invade or type(order) is Spy:
        defences = turn.defences.get(order.target, 0)
        _sound_out(action, order)
    return fudge.roll(
        turn.dice.draw(ACTION, seat, action.subject).fudge(),
        modifiers(state, turn.content, seat, order, defences),
        obstacles(state, turn.content, seat, order, won),
    )


def _sound_out(action: Action, order: Hostile) -> None:
    """The attacker remembers the defence that it met."""
    state, empire = action.state, action.empire
    if (rival := state.planets[order.target].owner) is not None:
        empire.soundings = [s for s in empire.soundings if s.rival != rival or s.action != action.name]
        empire.soundings.append(Sounding(rival, action.name, resistance(state, order), state.turn))


def _return_from(action: Action, order: External, turned_away: bool) -> None:
    """Whoever goes to a planet sees who holds it, and meets the others who go there. Spies meet nobody."""
    state, turn, seat = action.state, action.turn, action.seat
    if type(order) is not Explore:
        intelligence.sight(state, seat, order.target)
    if type(order) is not Spy:
        visitors, owner = turn.visitors.get(order.target, ()), state.planets[order.target].owner
        for other in visitors:
            meet(state, seat, other, turn.log)
        if turned_away and owner is not None:
            meet(state, seat, owner, turn.log)
        turn.visitors[order.target] = (*visitors, seat)
