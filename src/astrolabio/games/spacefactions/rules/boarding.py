"""Boarding: a step onto an empty slot of an enemy mothership."""

from astrolabio.engine import Log, Refusal
from astrolabio.games.spacefactions.board import LARGE
from astrolabio.games.spacefactions.events import Boarded, Effect
from astrolabio.games.spacefactions.grid import BIT, WITHIN, Cell, Hull, beside, each, flood
from astrolabio.games.spacefactions.moves import BoardSlot
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.losses import lose_mothership
from astrolabio.games.spacefactions.rules.movement import boarders
from astrolabio.games.spacefactions.state import Ship, State, Status


def boarders_needed(state: State, hull: Hull) -> int:
    """How many more it takes to bring the mothership down."""
    return (2 if len(hull) == LARGE else 1) - len(boarders(state, hull))


def mothership_at(state: State, cell: Cell) -> tuple[int, Hull]:
    factions = enumerate(state.factions)
    return next((seat, hull) for seat, faction in factions for hull in faction.motherships if cell in hull)


def boardings(field: Field, ship: Ship, steps: int) -> list[BoardSlot]:
    if not field.slots & WITHIN[ship.cell][steps]:
        return []
    in_reach = beside(flood(BIT[ship.cell], field.empty, steps - 1))
    return [BoardSlot(ship.number, slot) for slot in each(field.slots & in_reach)]


def boarding_path(field: Field, ship: Ship, slot: Cell) -> tuple[Cell, ...]:
    field.check_cell(slot)
    if not field.slots & BIT[slot]:
        raise Refusal(Why.NOT_A_SLOT)
    path = field.way_to(ship, beside(BIT[slot]))
    if path is None:
        raise Refusal(Why.NO_WAY, cell=slot)
    return (*path, slot)


def board(field: Field, move: BoardSlot, log: Log) -> None:
    ship = field.attacker(move.ship)
    path = boarding_path(field, ship, move.slot)
    points.check_steps(field, ship, len(path) - 1)

    owner, hull = mothership_at(field.state, move.slot)
    needed = boarders_needed(field.state, hull)
    drafts.commit(field, log)
    log.announce(Boarded(field.seat, ship.number, path, owner))
    ship.status, ship.cell = Status.BOARDING, move.slot
    points.spend(field, ship, len(path) - 1)
    points.show_free_steps(field, log)
    field.state.eventful_round = field.state.round

    if cards.card_of(field.box, ship).boarders < needed:
        cards.rule_out(field.box, ship, lambda card: card.boarders >= needed)
        return
    if needed > 1:
        cards.act(field, field.seat, ship, Effect.BOARDERS, log)
    lose_mothership(field, owner, hull, log)
