"""Putting a ship or a reserve in flight, and the resource phase that follows."""

from functools import lru_cache

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.events import CardGiven, Launched
from astrolabio.games.spacefactions.grid import BIT, NOWHERE, Cells, each
from astrolabio.games.spacefactions.moves import GiveCard, Launch
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts
from astrolabio.games.spacefactions.rules.field import Field, forget_field
from astrolabio.games.spacefactions.state import IN_FLIGHT, Ship, Status, Turn

DOUBLE_ONE = (1, 1)
FEWEST_IN_FLIGHT = 2


def launch_cells(field: Field, ship: Ship) -> Cells:
    """Empty, beside the ship's own mothership (or any, for a reserve), and in no rival's zone."""
    if ship.status in IN_FLIGHT:
        return 0
    is_reserve = ship.cell == NOWHERE and field.faction.reserves > 0
    around = 0
    for hull in field.faction.motherships:
        if is_reserve or ship.cell in hull:
            around |= field.board.fringes[hull]
    return around & field.open


def launches(field: Field) -> list[Launch]:
    moves: list[Launch] = []
    for ship in field.faction.ships:
        if cells := launch_cells(field, ship):
            moves += _launches(ship.number, cells)
    return moves


@lru_cache(maxsize=4096)
def _launches(ship: int, cells: Cells) -> tuple[Launch, ...]:
    return tuple([Launch(ship, to) for to in each(cells)])


def may_launch(turn: Turn) -> bool:
    """A launch takes the whole turn."""
    return not (turn.attacked or turn.drafts) and turn.roll in (None, DOUBLE_ONE)


def can_launch(field: Field) -> bool:
    return any(launch_cells(field, ship) for ship in field.faction.ships)


def must_launch(field: Field) -> bool:
    turn = field.turn
    if not may_launch(turn):
        return False
    too_few = len(field.movers) < FEWEST_IN_FLIGHT and len(field.faction.in_flight()) < FEWEST_IN_FLIGHT
    return (too_few or turn.roll == DOUBLE_ONE) and can_launch(field)


def awaiting_card(turn: Turn) -> int | None:
    """The number of the ship that was just launched."""
    return turn.drafts[0].ship if turn.drafts and type(turn.drafts[0]) is Launched else None


def launch(field: Field, move: Launch) -> None:
    ship = field.ship(move.ship)
    field.check_cell(move.to)
    if not may_launch(field.turn):
        raise Refusal(Why.TURN_UNDER_WAY)
    if ship.status in IN_FLIGHT:
        raise Refusal(Why.ALREADY_LAUNCHED, ship=ship.number)
    is_reserve = ship.status is Status.LOST
    if is_reserve and not field.faction.reserves:
        raise Refusal(Why.NO_RESERVE, ship=ship.number)
    if not launch_cells(field, ship) & BIT[move.to]:
        raise Refusal(Why.BAD_LAUNCH_CELL)
    field.turn.drafts.append(Launched(field.seat, ship.number, None if is_reserve else ship.cell, move.to))
    field.faction.reserves -= is_reserve
    ship.status, ship.cell = Status.FLYING, move.to
    forget_field(field.state)


def give_card(field: Field, move: GiveCard, log: Log) -> None:
    number = awaiting_card(field.turn)
    if number is None:
        raise Refusal(Why.LAUNCH_FIRST)
    hand = cards.hand(field.box, field.faction)
    if move.card not in hand:
        raise Refusal(Why.CARD_NOT_IN_HAND, hand=hand)
    cards.give(field.faction, field.ship(number), move.card)
    drafts.commit(field, log)
    log.tell(field.seat, CardGiven(number, move.card))
    field.state.eventful_round = field.state.round
