"""What the faction in turn can do."""

from astrolabio.games.spacefactions.grid import BIT, WITHIN, Cells, beside, steps_to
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

_END_TURN, _TAKE_BACK, _TRUST_FORTUNE = EndTurn(), TakeBack(), TrustFortune()


def choices(field: Field) -> list[AnyMove]:
    turn = field.turn
    if not (turn.drafts or turn.attacked):
        return _first_choices(field)
    if launching.awaiting_card(turn):
        return [*map(GiveCard, cards.hand(field.box, field.faction)), _TAKE_BACK]
    moves = ways_to_spend(field)
    moves.append(_END_TURN)
    if turn.drafts:
        moves.append(_TAKE_BACK)
    return moves


def _first_choices(field: Field) -> list[AnyMove]:
    if launching.must_launch(field):
        return [*launching.launches(field)]
    moves = ways_to_spend(field)
    if launching.may_launch(field.turn):
        moves += launching.launches(field)
    if not moves:
        moves.append(_END_TURN)
    if may_trust_fortune(field.turn):
        moves.append(_TRUST_FORTUNE)
    return moves


def may_trust_fortune(turn: Turn) -> bool:
    return turn.roll is None and not turn.acted


def ways_to_spend(field: Field) -> list[AnyMove]:
    moves: list[AnyMove] = []
    left = points.points_left(field)
    prey, extra_steps = field.enemies | field.slots, field.box.extra_steps
    for ship in field.movers:
        free = points.free_steps(field, ship) if ship.card in extra_steps else 0
        if left or free:
            moves += movement.single_steps(field, ship)
            if prey & WITHIN[ship.cell][left + free]:
                moves += attacks(field, ship, left, free)
    if left >= movement.SLIDE_COST:
        moves += movement.slides(field)
    return moves


def attacks(field: Field, ship: Ship, left: int, free: int) -> list[Attack]:
    """Those within reach of so many points and free steps."""
    moves: list[Attack] = []
    if not field.truce:
        if left >= JUMP_COST:
            moves += jumps(field, ship, left + free - JUMP_COST)
        moves += flanks(field, ship, left + free)
        moves += boardings(field, ship, left + free)
    return moves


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
