"""What the faction in turn can do."""

from astrolabio.games.spacefactions import moves
from astrolabio.games.spacefactions.content.grid import BIT, WITHIN, Cells, beside, steps_to
from astrolabio.games.spacefactions.rules import cards, launching, movement, points
from astrolabio.games.spacefactions.rules.attacks.boarding import boardings
from astrolabio.games.spacefactions.rules.attacks.flank_search import flanks
from astrolabio.games.spacefactions.rules.attacks.sobrevuelo import jumps
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship, Turn


def choices(scene: Scene) -> list[moves.AnyMove]:
    turn = scene.turn
    if launching.awaiting_card(turn):
        kinds = dict.fromkeys(cards.hand(scene.catalog, scene.faction))
        return [*map(moves.GiveCard, kinds), moves.TakeBack()]
    if launching.must_launch(scene):
        return [*launching.launches(scene)]
    found = _ways_to_spend(scene)
    if launching.may_launch(turn):
        found += launching.launches(scene)
    if turn.acted or not found:
        found.append(moves.EndTurn())
    if may_trust_fortune(turn):
        found.append(moves.TrustFortune())
    if turn.drafts:
        found.append(moves.TakeBack())
    return found


def may_trust_fortune(turn: Turn) -> bool:
    return turn.roll is None and not turn.acted


def _ways_to_spend(scene: Scene) -> list[moves.AnyMove]:
    found: list[moves.AnyMove] = []
    left = points.points_left(scene)
    for ship in scene.movers:
        free = points.free_steps(scene, ship)
        if left or free:
            found += movement.single_steps(scene, ship)
            found += attacks(scene, ship, left, free)
    if left >= scene.fleet.slide_cost:
        found += movement.slides(scene)
    return found


def attacks(scene: Scene, ship: Ship, left: int, free: int) -> list[moves.Attack]:
    """Those that the ship can make with `left` points and `free` steps."""
    steps, jump_cost = left + free, scene.fleet.jump_cost
    if scene.truce or not steps or not (scene.enemies | scene.slots) & WITHIN[ship.cell][steps + 1]:
        return []
    leaps = jumps(scene, ship, steps - jump_cost) if left >= jump_cost else []
    return [*leaps, *flanks(scene, ship, steps), *boardings(scene, ship, steps)]


def attack_cost(scene: Scene, move: moves.Attack, reached: list[Cells]) -> int:
    """Of a legal attack that is not cut short. `reached` is the attacker's `Scene.approach`."""
    ship = scene.ship(move.ship)
    match move:
        case moves.Jump():
            run_up = steps_to(reached, BIT[2 * move.over - move.to]) or 0
            return points.cost(scene, ship, run_up, scene.fleet.jump_cost)
        case moves.Flank():
            return points.cost(scene, ship, len(move.path))
        case moves.BoardSlot():
            return points.cost(scene, ship, (steps_to(reached, beside(BIT[move.slot])) or 0) + 1)
