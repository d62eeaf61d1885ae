"""A turn's points, and the Interceptor's free steps.

Every step is counted as spent, and the free ones are given back on top. To the rivals an Interceptor thus
looks like any other ship until its faction spends more than the turn's points.
"""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.events import Effect
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship


def allowance(scene: Scene) -> int:
    """The points that the turn began with, or that fortune gave in their place."""
    return scene.fleet.points if scene.turn.roll is None else sum(scene.turn.roll)


def points_left(scene: Scene) -> int:
    left = allowance(scene) - scene.turn.spent
    for ship in scene.faction.ships:
        if ship.card in scene.catalog.extra_steps:
            left += given_back(scene, ship)
    return left


def given_back(scene: Scene, ship: Ship) -> int:
    """The free steps that the ship has taken this turn."""
    return min(scene.turn.steps[ship.number - 1], scene.catalog.extra_steps.get(ship.card, 0))


def free_steps(scene: Scene, ship: Ship) -> int:
    """Those that it has yet to take."""
    extra = scene.catalog.extra_steps.get(ship.card)
    return extra - given_back(scene, ship) if extra else 0


def cost(scene: Scene, ship: Ship, steps: int, more: int = 0) -> int:
    """`more` are points that free steps cannot pay: those of a jump."""
    return max(0, steps - free_steps(scene, ship)) + more


def check_cost(scene: Scene, points: int) -> None:
    if points > (left := points_left(scene)):
        raise Refusal(Why.TOO_FAR, cost=points, left=left)


def check_steps(scene: Scene, ship: Ship, steps: int, more: int = 0) -> None:
    """Free steps matter only once the turn's own points run out."""
    if scene.turn.spent + steps + more > allowance(scene):
        check_cost(scene, cost(scene, ship, steps, more))


def spend(scene: Scene, ship: Ship, steps: int, more: int = 0) -> None:
    scene.turn.spent += steps + more
    scene.turn.steps[ship.number - 1] += steps


def settle(scene: Scene, ship: Ship) -> None:
    """A ship that is lost in its own turn takes its card away, but the steps that were free stay free."""
    scene.turn.spent -= given_back(scene, ship)
    scene.turn.steps[ship.number - 1] = 0


def show_free_steps(scene: Scene) -> None:
    """Turns face up the cards without which this turn's moves would not add up."""
    unexplained = scene.turn.spent - allowance(scene)
    if unexplained <= 0:
        return
    for ship in sorted(scene.faction.ships, key=lambda ship: not ship.revealed):
        steps = given_back(scene, ship)
        if steps and unexplained > 0 and not ship.revealed:
            cards.act(scene, scene.seat, ship, Effect.EXTRA_STEPS)
        unexplained -= steps
