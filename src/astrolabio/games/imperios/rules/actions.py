"""Resolving everybody's lists: initiative, then each action in its turn (R3, R4).

Rolls are keyed so that `SuppliedRoll` can give any of them. In the phase `orders-<turn>`, a seat's initiative
has the purpose `INITIATIVE`, with four more faces for each tie; and an order's roll has the purpose `ACTION`
and the subject that `subjects` gives it.
"""

from collections.abc import Sequence
from itertools import groupby

from astrolabio.games.imperios.events import ActionResolved, InitiativeRolled
from astrolabio.games.imperios.orders import (
    Automatic,
    Bombard,
    Breed,
    Colonize,
    Commerce,
    Defend,
    Explore,
    External,
    Global,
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
    action_of,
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
from astrolabio.games.imperios.rules.costs import price, take_toll, toll
from astrolabio.games.imperios.rules.modifiers import modifiers, obstacles, resistance
from astrolabio.games.imperios.rules.planets import has_monster
from astrolabio.games.imperios.rules.relations import at_peace, meet
from astrolabio.games.imperios.rules.turn import Action, Turn
from astrolabio.games.imperios.terms import Sounding

INITIATIVE = "initiative"
ACTION = "action"


def subjects(orders: Sequence[Order]) -> list[str]:
    """The key of each order's dice. It depends on the list alone, and not on what becomes of other orders."""
    keys: list[str] = []
    for order in orders:
        origin = ",".join(map(str, sorted(order.planets))) if isinstance(order, Global) else order.planet
        aim = order.field if type(order) is Research else getattr(order, "target", "")
        keys.append(f"{action_of(order)} {origin}>{aim}")
    return [f"{key} #{keys[:index].count(key)}" for index, key in enumerate(keys)]


def resolve_actions(turn: Turn) -> None:
    state = turn.state
    queue = [
        (index, rank, seat, order, subject)
        for rank, seat in enumerate(roll_initiative(turn))
        for orders in [state.empires[seat].orders]
        for index, (order, subject) in enumerate(zip(orders, subjects(orders), strict=True))
    ]
    if any(isinstance(order, Spy) for _, _, _, order, _ in queue):
        owned = [(index, planet) for index, planet in enumerate(state.planets) if planet.owner is not None]
        turn.territories = {index: intelligence.full_report(planet, state.turn) for index, planet in owned}
    # Defensas first; then everybody's first action, everybody's second, and so on.
    queue.sort(key=lambda entry: (not isinstance(entry[3], Defend), entry[0], entry[1]))
    for index, _, seat, order, subject in queue:
        action = Action(turn, seat, action_of(order), subject)
        result, roll = _resolve(action, order)
        event = ActionResolved(seat, index, order, result, roll, tuple(action.effects))
        turn.resolved[seat].append(event)
        turn.log.tell(seat, event)


def roll_initiative(turn: Turn) -> list[int]:
    seats = turn.state.living()
    draws = {seat: turn.dice.draw(INITIATIVE, seat) for seat in seats}
    rolls: dict[int, tuple[int, ...]] = dict.fromkeys(seats, ())
    tied = seats
    while tied:
        for seat in tied:
            rolls[seat] += (sum(draws[seat].fudge()),)
        seats = sorted(seats, key=rolls.__getitem__, reverse=True)
        groups = [list(group) for _, group in groupby(seats, key=rolls.__getitem__)]
        tied = [seat for group in groups if len(group) > 1 for seat in group]
    turn.log.announce(InitiativeRolled(turn.state.turn, tuple(seats), tuple(rolls[seat] for seat in seats)))
    return seats


def _resolve(action: Action, order: Order) -> tuple[Result, Roll | None]:
    if _dropped(action, order):
        return Result.DROPPED, None
    result, roll = Result.LOST, None
    if cause := _why_lost(action, order):
        _pay(action, order)
        target = order.target if isinstance(order, External) else planets_of(order)[0]
        action.note(cause, planet=target, rival=action.state.planets[target].owner)
    elif isinstance(order, Automatic):
        _pay(action, order)
        _carry_out(action, order)
        result = Result.SUCCESS
    else:
        roll = _roll(action, order)
        _pay(action, order)
        _apply(action, order, roll)
        result = roll.result
    if isinstance(order, External):
        _return_from(action, order, result)
    return result, roll


def _dropped(action: Action, order: Order) -> bool:
    turn = action.turn
    if lost := [planet for planet in planets_of(order) if not turn.kept(action.seat, planet)]:
        action.note(Did.PLANET_LOST, planet=lost[0])
    elif short := [p for p, levels in toll(order).items() if turn.state.planets[p].levels < levels]:
        action.note(Did.NO_POPULATION, planet=short[0])
    elif price(turn.state, turn.content, order) > action.empire.money:
        action.note(Did.NO_MONEY)
    return bool(action.effects)


def _why_lost(action: Action, order: Order) -> Did | None:
    """What has made the order's target illegal since it was given, if anything has."""
    if isinstance(order, Breed):
        planet = action.state.planets[order.planet]
        return Did.TARGET_FULL if planet.levels >= planet.size else None
    if isinstance(order, Transport):
        return Did.TARGET_LOST if order.target in action.turn.changed_hands else None
    if not isinstance(order, (Colonize, Bombard, Invade, Spy)):
        return None
    target = action.state.planets[order.target]
    monster = has_monster(target.traits, action.turn.content)
    if target.owner == action.seat:
        return Did.TARGET_OWN
    if target.owner is None and target.population:
        return Did.TARGET_INDEPENDENT if isinstance(order, (Colonize, Spy)) else None
    if isinstance(order, Colonize):
        return Did.TARGET_OCCUPIED if target.population else Did.DEVOURED if monster else None
    if target.owner is None:
        return None if monster and isinstance(order, Bombard) else Did.TARGET_EMPTY
    if not isinstance(order, Spy) and at_peace(action.state, action.seat, target.owner):
        return Did.TARGET_FRIENDLY
    return None


def _pay(action: Action, order: Order) -> None:
    action.empire.money -= price(action.state, action.turn.content, order)
    action.paid = take_toll(action.state, action.seat, order)
    for planet, people in action.paid.items():
        species.join(action.people, people)
        # Opresión may yet get its people back (R14), so it sees to its own planets.
        if not isinstance(order, Oppress):
            action.turn.abandon_if_empty(planet)
    if isinstance(order, Invade):
        levies = species.take(action.empire.levies, order.levies, action.seat, order.species, action.seat)
        species.join(action.people, levies)


def _roll(action: Action, order: Rolled) -> Roll:
    turn, state, seat = action.turn, action.state, action.seat
    defences = won = 0
    if isinstance(order, Research):
        won = action.gains.levels_in(order.field)
    elif isinstance(order, Hostile):
        defences = turn.defences[order.target]
        if (rival := state.planets[order.target].owner) is not None:
            older = [s for s in action.empire.soundings if (s.rival, s.action) != (rival, action.name)]
            action.empire.soundings = [
                *older,
                Sounding(rival, action.name, resistance(state, order), state.turn),
            ]
    return fudge.roll(
        action.draw(ACTION),
        modifiers(state, turn.content, seat, order, defences),
        obstacles(state, turn.content, seat, order, won),
    )


def _carry_out(action: Action, order: Automatic) -> None:
    match order:
        case Defend():
            internal.defend(action, order)
        case Produce():
            internal.produce(action)
        case Explore():
            external.explore(action, order)
        case Transport():
            external.transport(action, order)


def _apply(action: Action, order: Rolled, roll: Roll) -> None:
    match order:
        case Commerce():
            internal.commerce(action, roll)
        case Research():
            internal.research(action, order, roll)
        case Breed():
            internal.breed(action, order, roll)
        case Bombard():
            external.bombard(action, order, roll)
        case Colonize():
            external.colonize(action, order, roll)
        case Invade():
            external.invade(action, order, roll)
        case Spy():
            espionage.spy(action, order, roll)
        case Levy():
            global_actions.levy(action, order, roll)
        case Oppress():
            global_actions.oppress(action, order, roll)


def _return_from(action: Action, order: External, result: Result) -> None:
    """Whoever goes to a planet sees who holds it, and meets the others who go there. Spies meet nobody."""
    state, turn = action.state, action.turn
    intelligence.sight(state, action.seat, order.target)
    if not isinstance(order, Spy):
        owner = state.planets[order.target].owner
        hosts = [owner] if owner is not None and result is Result.LOST else []
        for other in turn.visitors[order.target] + hosts:
            meet(state, action.seat, other, turn.log)
        turn.visitors[order.target].append(action.seat)
