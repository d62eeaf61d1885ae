"""A turn's points, and the Interceptor's free steps.

Every step is counted as spent, and the free ones are given back on top. To the rivals an Interceptor thus
looks like any other ship until its faction spends more than the turn's points.
"""

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.events import Effect
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.state import Ship


def points_left(field: Field) -> int:
    turn = field.turn
    left = turn.points - turn.spent
    if turn.spent:
        extra_steps = field.box.extra_steps
        for ship in field.faction.ships:
            if ship.card in extra_steps and turn.steps[ship.number - 1]:
                left += _given_back(field, ship)
    return left


def free_steps(field: Field, ship: Ship) -> int:
    """Those that the ship has yet to take this turn."""
    extra = field.box.extra_steps.get(ship.card, 0)
    return extra and max(0, extra - field.turn.steps[ship.number - 1])


def cost(field: Field, ship: Ship, steps: int, more: int = 0) -> int:
    """Of so many steps, and of `more` points that are not steps."""
    return max(0, steps - free_steps(field, ship)) + more


def check_cost(field: Field, points: int) -> None:
    if points > (left := points_left(field)):
        raise Refusal(Why.TOO_FAR, cost=points, left=left)


def check_steps(field: Field, ship: Ship, steps: int, more: int = 0) -> None:
    if field.turn.spent + steps + more > field.turn.points:
        check_cost(field, cost(field, ship, steps, more))


def spend(field: Field, ship: Ship, steps: int, more: int = 0) -> None:
    field.turn.spent += steps + more
    field.turn.steps[ship.number - 1] += steps


def settle(field: Field, ship: Ship) -> None:
    """A ship that is lost in its own turn takes its card away, but the steps that were free stay free."""
    field.turn.spent -= _given_back(field, ship)
    field.turn.steps[ship.number - 1] = 0


def show_free_steps(field: Field, log: Log) -> None:
    """Turns face up the cards without which this turn's moves would not add up."""
    unexplained = field.turn.spent - field.turn.points
    if unexplained <= 0:
        return
    for ship in sorted(field.faction.ships, key=lambda ship: not ship.revealed):
        steps = _given_back(field, ship)
        if steps and unexplained > 0 and not ship.revealed:
            cards.act(field, field.seat, ship, Effect.EXTRA_STEPS, log)
        unexplained -= steps


def _given_back(field: Field, ship: Ship) -> int:
    return min(field.turn.steps[ship.number - 1], field.box.extra_steps.get(ship.card, 0))
