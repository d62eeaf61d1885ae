"""Putting a ship or a reserve in flight, and the resource phase that follows."""

from functools import lru_cache

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.events import CardGiven, Launched
from astrolabio.games.spacefactions.grid import BIT, Cells, beside, each
from astrolabio.games.spacefactions.moves import GiveCard, Launch
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.state import IN_FLIGHT, Ship, Status, Turn

DOUBLE_ONE = (1, 1)
FEWEST_IN_FLIGHT = 2


def launch_cells(field: Field, ship: Ship) -> Cells:
    """Empty, beside the ship's own mothership (or any, for a reserve), and in no rival's zone."""
    is_reserve = ship.status is Status.LOST and field.faction.reserves > 0
    hulls = 0
    if is_reserve or ship.status is Status.DOCKED:
        for hull in field.faction.motherships:
            if is_reserve or ship.cell in hull:
                hulls |= field.board.hull_cells[hull]
    return hulls and beside(hulls) & field.open


def launches(field: Field) -> list[Launch]:
    moves: list[Launch] = []
    for ship in field.faction.ships:
        if ship.status not in IN_FLIGHT:
            moves += _launches(ship.number, launch_cells(field, ship))
    return moves


@lru_cache(maxsize=1024)
def _launches(ship: int, cells: Cells) -> tuple[Launch, ...]:
    return tuple([Launch(ship, to) for to in each(cells)])


def may_launch(turn: Turn) -> bool:
    """A launch takes the whole turn."""
    return not turn.acted and turn.roll in (None, DOUBLE_ONE)


def can_launch(field: Field) -> bool:
    return any(launch_cells(field, ship) for ship in field.faction.ships)


def must_launch(field: Field) -> bool:
    turn = field.turn
    if not may_launch(turn):
        return False
    owed = turn.roll == DOUBLE_ONE or len(field.faction.in_flight()) < FEWEST_IN_FLIGHT
    return owed and can_launch(field)


def awaiting_card(turn: Turn) -> int | None:
    """The number of the ship that was just launched."""
    return turn.drafts[0].ship if turn.drafts and isinstance(turn.drafts[0], Launched) else None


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
