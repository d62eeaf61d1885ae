"""Resolving everybody's lists: initiative, then each action in its turn (R3, R4).

A player's own roll can replace any of the dice, as a `SuppliedRoll`. Its phase is `orders-<turn>`, its
purpose is `ACTION`, and its subject is what `subjects` gives for that order.
"""

from collections.abc import Callable, Sequence
from typing import Any

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.events import ActionResolved
from astrolabio.games.imperios.moves import Order, action_of, planets_of
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.actions import espionage, external, global_actions, internal
from astrolabio.games.imperios.rules.actions.action import Action
from astrolabio.games.imperios.rules.actions.initiative import roll_initiative
from astrolabio.games.imperios.rules.actions.modifiers import modifiers, obstacles, resistance
from astrolabio.games.imperios.rules.diplomacy import shipments
from astrolabio.games.imperios.rules.diplomacy.relations import at_peace, meet
from astrolabio.games.imperios.rules.galaxy import intelligence, species
from astrolabio.games.imperios.rules.galaxy.planets import has_monster
from astrolabio.games.imperios.rules.orders.costs import price, take_toll, toll
from astrolabio.games.imperios.rules.scene import Scene
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Did, Result, Roll, Sounding

ACTION = "action"

_AUTOMATIC: dict[type[Order], Callable[[Action, Any], None]] = {
    moves.Defend: internal.defend,
    moves.Produce: internal.produce,
    moves.Explore: external.explore,
    moves.Transport: external.transport,
}
_ROLLED: dict[type[Order], Callable[[Action, Any, Roll], None]] = {
    moves.Commerce: internal.commerce,
    moves.Research: internal.research,
    moves.Breed: internal.breed,
    moves.Bombard: external.bombard,
    moves.Colonize: external.colonize,
    moves.Invade: external.invade,
    moves.Spy: espionage.spy,
    moves.Levy: global_actions.levy,
    moves.Oppress: global_actions.oppress,
}


def subjects(orders: Sequence[Order]) -> list[str]:
    """The key of each order's dice. It depends on the list alone, and not on what becomes of other orders."""
    gists = [_gist(order) for order in orders]
    return [f"{gist} #{gists[:index].count(gist)}" for index, gist in enumerate(gists)]


def _gist(order: Order) -> str:
    aim = order.field if isinstance(order, moves.Research) else getattr(order, "target", "")
    return f"{action_of(order)} {','.join(map(str, sorted(planets_of(order))))}>{aim}"


def resolve_actions(scene: Scene) -> None:
    """After those that take precedence comes everybody's first action, everybody's second, and so on."""
    queue = []
    for rank, seat in enumerate(roll_initiative(scene)):
        orders = scene.state.empires[seat].orders
        for index, (order, subject) in enumerate(zip(orders, subjects(orders), strict=True)):
            queue.append((_precedence(scene.state, seat, order), index, rank, seat, order, subject))
    if any(isinstance(order, moves.Spy) for _, _, _, _, order, _ in queue):
        scene.territories = intelligence.territories(scene.state)
    for _, index, _, seat, order, subject in sorted(queue):
        action = Action(scene, seat, action_of(order), subject)
        result, roll = _resolve(action, order)
        scene.resolved.append(ActionResolved(seat, index, order, result, roll, action.effects))
        scene.log.tell(seat, scene.resolved[-1])


def _precedence(state: State, seat: int, order: Order) -> int:
    """Defensas go before all else (R3). Then the transports of trades, which no mishap may cancel (R19)."""
    return 0 if isinstance(order, moves.Defend) else 1 if shipments.is_shipment(state, seat, order) else 2


def _resolve(action: Action, order: Order) -> tuple[Result, Roll | None]:
    money, people = price(action.state, action.scene.content, order), toll(order)
    if _dropped(action, order, money, people):
        return Result.DROPPED, None
    cause = _why_lost(action, order)
    roll = None if cause or isinstance(order, moves.Automatic) else _roll(action, order)
    action.empire.money -= money
    if people:
        _take_people(action, order)
    if isinstance(order, moves.Invade):
        _take_levies(action, order)
    if cause:
        target = order.target if isinstance(order, moves.External) else planets_of(order)[0]
        action.note(cause, planet=target, rival=action.state.planets[target].owner)
    elif roll:
        _ROLLED[type(order)](action, order, roll)
    else:
        _AUTOMATIC[type(order)](action, order)
    if isinstance(order, moves.External):
        _return_from(action, order, turned_away=cause is not None)
    return Result.LOST if cause else roll.result if roll else Result.SUCCESS, roll


def _dropped(action: Action, order: Order, money: int, people: dict[int, int]) -> bool:
    """An action whose own planet was lost, or that can no longer be paid, costs nothing (R4)."""
    for planet in planets_of(order):
        if not action.scene.kept(action.seat, planet):
            action.note(Did.PLANET_LOST, planet=planet)
            return True
    for planet, levels in people.items():
        if action.state.planets[planet].levels < levels:
            action.note(Did.NO_POPULATION, planet=planet)
            return True
    if money > action.empire.money:
        action.note(Did.NO_MONEY)
        return True
    return False


def _why_lost(action: Action, order: Order) -> Did | None:
    """What has made the order's target illegal since it was given, if anything has."""
    if isinstance(order, moves.Breed):
        planet = action.state.planets[order.planet]
        return Did.TARGET_FULL if planet.levels >= planet.size else None
    if isinstance(order, moves.Transport):
        return Did.TARGET_LOST if order.target in action.scene.changed_hands else None
    if not isinstance(order, (moves.Colonize, moves.Hostile)):
        return None
    target = action.state.planets[order.target]
    monster = has_monster(target.traits, action.scene.content)
    if target.owner == action.seat:
        return Did.TARGET_OWN
    if target.owner is None and target.population:
        return Did.TARGET_INDEPENDENT if isinstance(order, moves.Colonize | moves.Spy) else None
    if isinstance(order, moves.Colonize):
        return Did.TARGET_OCCUPIED if target.population else Did.DEVOURED if monster else None
    if target.owner is None:
        return None if monster and isinstance(order, moves.Bombard) else Did.TARGET_EMPTY
    if not isinstance(order, moves.Spy) and at_peace(action.state, action.seat, target.owner):
        return Did.TARGET_FRIENDLY
    return None


def _take_people(action: Action, order: Order) -> None:
    action.paid = take_toll(action.state, action.seat, order)
    for planet, people in action.paid.items():
        species.join(action.people, people)
        # A critical Opresión gets its people back (R14), so it gives up empty planets only after its roll.
        if not isinstance(order, moves.Oppress):
            action.scene.abandon_if_empty(planet)


def _take_levies(action: Action, order: moves.Invade) -> None:
    levies = species.take(action.empire.levies, order.levies, action.seat, order.species, action.seat)
    species.join(action.people, levies)


def _roll(action: Action, order: moves.Rolled) -> Roll:
    scene, state, seat = action.scene, action.state, action.seat
    defences = won = 0
    if isinstance(order, moves.Research):
        won = action.gains.researched.count(order.field)
    elif isinstance(order, moves.Hostile):
        defences = scene.defences.get(order.target, 0)
        _sound_out(action, order)
    return fudge.roll(
        scene.dice.draw(ACTION, seat, action.subject).fudge(),
        modifiers(state, scene.content, seat, order, defences),
        obstacles(state, scene.content, seat, order, won),
    )


def _sound_out(action: Action, order: moves.Hostile) -> None:
    """The attacker remembers the defence that it met."""
    state, empire = action.state, action.empire
    if (rival := state.planets[order.target].owner) is not None:
        empire.soundings = [s for s in empire.soundings if s.rival != rival or s.action != action.name]
        empire.soundings.append(Sounding(rival, action.name, resistance(state, order), state.turn))


def _return_from(action: Action, order: moves.External, turned_away: bool) -> None:
    """Whoever goes to a planet sees who holds it, and meets the others who go there. Spies meet nobody."""
    state, scene, seat = action.state, action.scene, action.seat
    if not isinstance(order, moves.Explore):
        intelligence.sight(state, seat, order.target, action.killed_on(order.target))
    if not isinstance(order, moves.Spy):
        visitors, owner = scene.visitors.setdefault(order.target, []), state.planets[order.target].owner
        for other in visitors:
            meet(state, seat, other, scene.log)
        if turned_away and owner is not None:
            meet(state, seat, owner, scene.log)
        visitors.append(seat)
