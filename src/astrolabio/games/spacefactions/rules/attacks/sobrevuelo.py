"""Sobrevuelo: jumping an adjacent enemy, as in draughts."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.grid import BIT, WITHIN, each, flood
from astrolabio.games.spacefactions.content.types import Defence
from astrolabio.games.spacefactions.events import Effect, Jumped, Piece
from astrolabio.games.spacefactions.moves import Jump
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.losses import lose_ship, shoot_down
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship
from astrolabio.games.spacefactions.terms import Cell

# In steps, from the take-off to a ship that is jumped diagonally.
_DIAGONAL = 2


def jumps(scene: Scene, ship: Ship, approach: int) -> list[Jump]:
    """Those that take off at most `approach` steps away."""
    if not (near := scene.enemies & WITHIN[ship.cell][approach + _DIAGONAL]):
        return []
    take_offs = flood(BIT[ship.cell], scene.empty, approach)
    landings = scene.empty | BIT[ship.cell]
    return [
        Jump(ship.number, over, landing)
        for over in each(near)
        for take_off, landing in scene.board.jumps[over]
        if take_offs & BIT[take_off] and landings & BIT[landing]
    ]


def run_up(scene: Scene, ship: Ship, move: Jump) -> tuple[Cell, ...]:
    """The path to the take-off."""
    take_off = 2 * move.over - move.to
    free = scene.empty | BIT[ship.cell]
    if (take_off, move.to) not in scene.board.jumps[move.over] or not free & BIT[move.to]:
        raise Refusal(Why.BAD_LANDING)
    path = scene.way_to(ship, BIT[take_off])
    if path is None:
        raise Refusal(Why.NO_WAY, cell=take_off)
    return path


def jump(scene: Scene, move: Jump) -> None:
    ship = scene.attacker(move.ship)
    owner, target = scene.enemy(move.over)
    path = run_up(scene, ship, move)
    points.check_steps(scene, ship, len(path) - 1, scene.fleet.jump_cost)

    jumped = Jumped(scene.seat, ship.number, (*path, move.to), Piece(owner, target.number, move.over))
    drafts.commit_attack(scene, jumped, len(path) - 1, scene.fleet.jump_cost)

    mined = cards.defence_of(scene.catalog, target) is Defence.MINE
    if mined and cards.card_of(scene.catalog, ship).pierces:
        cards.act(scene, scene.seat, ship, Effect.PIERCED)
        mined = False
    elif mined:
        cards.act(scene, owner, target, Effect.MINE)
    shoot_down(scene, ship, owner, target)
    if mined:
        lose_ship(scene, scene.seat, ship, owner)
