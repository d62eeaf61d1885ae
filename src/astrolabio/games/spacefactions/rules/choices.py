"""What the faction in turn can do."""

from astrolabio.games.spacefactions.grid import BIT, Cells, beside, steps_to, within
from astrolabio.games.spacefactions.moves import (
    AnyMove,
    Attack,
    BoardSlot,
    EndTurn,
    Flank,
    GiveCard,
    Jump,
    TakeBack,
    TrustFortune,
)
from astrolabio.games.spacefactions.rules import cards, launching, movement, points
from astrolabio.games.spacefactions.rules.boarding import boardings
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.flank_search import flanks
from astrolabio.games.spacefactions.rules.sobrevuelo import JUMP_COST, jumps
from astrolabio.games.spacefactions.state import Ship, Turn


def choices(field: Field) -> list[AnyMove]:
    turn = field.turn
    if launching.awaiting_card(turn):
        return [*map(GiveCard, cards.hand(field.box, field.faction)), TakeBack()]
    acted = turn.acted
    may_launch = not acted and launching.may_launch(turn)
    if may_launch and launching.must_launch(field):
        return [*launching.launches(field)]
    moves = ways_to_spend(field, points.points_left(field))
    if may_launch:
        moves += launching.launches(field)
    if acted or not moves:
        moves.append(EndTurn())
    if not acted and may_trust_fortune(turn):
        moves.append(TrustFortune())
    if turn.drafts:
        moves.append(TakeBack())
    return moves


def may_trust_fortune(turn: Turn) -> bool:
    return turn.roll is None and not turn.acted


def ways_to_spend(field: Field, left: int) -> list[AnyMove]:
    moves: list[AnyMove] = []
    prey = field.enemies | field.slots
    for ship in field.movers():
        free = points.free_steps(field, ship)
        if left or free:
            moves += movement.single_steps(field, ship)
            if prey & within(ship.cell, left + free):
                moves += attacks(field, ship, left, free)
    if left >= movement.SLIDE_COST:
        moves += movement.slides(field)
    return moves


def attacks(field: Field, ship: Ship, left: int, free: int) -> list[Attack]:
    """Those within reach of so many points and free steps."""
    steps = left + free
    if field.truce:
        return []
    leaps = jumps(field, ship, steps - JUMP_COST) if left >= JUMP_COST else []
    return [*leaps, *flanks(field, ship, steps), *boardings(field, ship, steps)]


def attack_cost(field: Field, move: Attack, reached: list[Cells]) -> int:
    """Of a legal attack that is not cut short. `reached` is the attacker's `Field.approach`."""
    ship = field.ship(move.ship)
    match move:
        case Jump():
            return points.cost(field, ship, steps_to(reached, BIT[2 * move.over - move.to]) or 0, JUMP_COST)
        case Flank():
            return points.cost(field, ship, len(move.path))
        case BoardSlot():
            return points.cost(field, ship, (steps_to(reached, beside(BIT[move.slot])) or 0) + 1)
