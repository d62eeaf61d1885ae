"""Sobrevuelo: jumping an adjacent enemy, as in draughts."""

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.content import Defence
from astrolabio.games.spacefactions.events import Effect, Jumped, Piece
from astrolabio.games.spacefactions.grid import BIT, WITHIN, Cell, each, flood
from astrolabio.games.spacefactions.moves import Jump
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.losses import lose_ship
from astrolabio.games.spacefactions.state import Ship

JUMP_COST = 2


def jumps(field: Field, ship: Ship, approach: int) -> list[Jump]:
    """Those that take off at most `approach` steps away."""
    near = field.enemies & WITHIN[ship.cell][approach + 2]
    if not near:
        return []
    take_offs = flood(BIT[ship.cell], field.empty, approach)
    landings = field.empty | BIT[ship.cell]
    return [
        Jump(ship.number, over, landing)
        for over in each(near)
        if take_offs & field.board.take_offs[over]
        for take_off, landing in field.board.jumps[over]
        if take_offs & BIT[take_off] and landings & BIT[landing]
    ]


def run_up(field: Field, ship: Ship, move: Jump) -> tuple[Cell, ...]:
    """The path to the take-off."""
    take_off = 2 * move.over - move.to
    free = field.empty | BIT[ship.cell]
    if (take_off, move.to) not in field.board.jumps[move.over] or not free & BIT[move.to]:
        raise Refusal(Why.BAD_LANDING)
    path = field.way_to(ship, BIT[take_off])
    if path is None:
        raise Refusal(Why.NO_WAY, cell=take_off)
    return path


def jump(field: Field, move: Jump, log: Log) -> None:
    ship = field.attacker(move.ship)
    owner, target = field.enemy(move.over)
    path = run_up(field, ship, move)
    points.check_steps(field, ship, len(path) - 1, JUMP_COST)

    drafts.commit(field, log)
    log.announce(Jumped(field.seat, ship.number, (*path, move.to), Piece(owner, target.number, move.over)))
    ship.cell = move.to
    points.spend(field, ship, len(path) - 1, JUMP_COST)
    points.show_free_steps(field, log)

    mined = cards.defence_of(field.box, target) is Defence.MINE
    if mined and cards.card_of(field.box, ship).pierces:
        cards.act(field, field.seat, ship, Effect.PIERCED, log)
        mined = False
    elif mined:
        cards.act(field, owner, target, Effect.MINE, log)
    lose_ship(field, owner, target, field.seat, log)
    if mined:
        lose_ship(field, field.seat, ship, owner, log)
