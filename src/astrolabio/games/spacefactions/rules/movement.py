"""Simple moves: ships step, and motherships slide."""

from collections.abc import Sequence
from functools import cache, lru_cache

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.events import Flew, Slid
from astrolabio.games.spacefactions.grid import (
    BIT,
    ORTHOGONAL,
    Cell,
    Cells,
    Hull,
    beside,
    distance,
    each,
    route,
    shifted,
    steps_to,
    waves,
)
from astrolabio.games.spacefactions.moves import Direction, Fly, Slide
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import points
from astrolabio.games.spacefactions.rules.field import ANY_DISTANCE, Field
from astrolabio.games.spacefactions.state import Faction, Ship, State, Status

SLIDE_COST = 2
OFFSETS = dict(zip(Direction, ORTHOGONAL, strict=True))


def flight(field: Field, ship: Ship, steps: int) -> list[Cells]:
    """Where 0, 1, 2… steps bring a ship that does not attack."""
    if not field.foreign & BIT[ship.cell]:
        return waves(BIT[ship.cell], field.open, steps)
    leaving = _way_out(field, ship)[: steps + 1]
    if not leaving[-1] & field.open:
        return leaving
    return leaving[:-1] + waves(leaving[-1], field.open, steps + 1 - len(leaving))


def _way_out(field: Field, ship: Ship) -> list[Cells]:
    """Step by step, the cells on the shortest free ways out of the rival's zone."""
    zone = field.board.zones[field.board.side_of[ship.cell]]
    way = [BIT[ship.cell]]
    inwards = waves(field.open, zone & field.empty | way[0], ANY_DISTANCE, until=way[0])
    for wave in reversed(inwards[: steps_to(inwards, way[0]) or 0]):
        way.append(beside(way[-1]) & wave)
    return way


def single_steps(field: Field, ship: Ship) -> Sequence[Fly]:
    if field.foreign & BIT[ship.cell]:
        return [Fly(ship.number, to) for wave in flight(field, ship, 1)[1:] for to in each(wave)]
    return _steps(ship.number, ship.cell, field.open & field.board.beside[ship.cell])


@cache
def _steps(ship: int, start: Cell, free: Cells) -> tuple[Fly, ...]:
    return tuple(
        [Fly(ship, start + way) for way in ORTHOGONAL if start + way >= 0 and free >> (start + way) & 1]
    )


def flight_path(field: Field, ship: Ship, to: Cell) -> tuple[Cell, ...]:
    # Most flights are one step or go straight there, and need no search of the whole board.
    if to in field.board.neighbours[ship.cell] and field.open & BIT[to]:
        return ship.cell, to
    field.check_cell(to)
    if not field.empty & BIT[to]:
        raise Refusal(Why.CELL_TAKEN, cell=to)
    for steps in (distance(ship.cell, to), ANY_DISTANCE):
        if path := route(flight(field, ship, steps), BIT[to]):
            return path
    if field.foreign & BIT[to]:
        raise Refusal(Why.NOT_THE_WAY_OUT if field.foreign & BIT[ship.cell] else Why.FOREIGN_ZONE)
    raise Refusal(Why.NO_WAY, cell=to)


def fly(field: Field, move: Fly) -> None:
    ship = field.mover(move.ship)
    path = flight_path(field, ship, move.to)
    steps = len(path) - 1
    points.check_steps(field, ship, steps)
    points.spend(field, ship, steps)
    field.move(BIT[ship.cell], BIT[move.to])
    ship.cell = move.to
    field.turn.drafts.append(Flew(field.seat, ship.number, path))


def boarders(state: State, hull: Hull) -> list[tuple[int, Ship]]:
    boarding = Status.BOARDING
    return [
        (seat, ship)
        for seat, faction in enumerate(state.factions)
        for ship in faction.ships
        if ship.status is boarding and ship.cell in hull
    ]


def is_boarded(field: Field, own: Hull) -> bool:
    return bool(field.rival_ships & field.board.hull_cells[own])


def slides(field: Field) -> list[Slide]:
    moves: list[Slide] = []
    board = field.board
    room = field.empty & board.zones[field.faction.side]
    for index, hull in enumerate(field.faction.motherships):
        cells = board.hull_cells[hull]
        if not cells & field.rival_ships:
            moves += _slides(index, cells, room & board.fringes[hull])
    return moves


@lru_cache(maxsize=4096)
def _slides(index: int, hull: Cells, room: Cells) -> tuple[Slide, ...]:
    room |= hull
    return tuple(
        [Slide(index, way) for way, offset in OFFSETS.items() if shifted(room, -offset) & hull == hull]
    )


def slide(field: Field, move: Slide) -> None:
    if not 0 <= move.mothership < len(field.faction.motherships):
        raise Refusal(Why.NO_SUCH_MOTHERSHIP)
    hull = field.faction.motherships[move.mothership]
    if is_boarded(field, hull):
        raise Refusal(Why.MOTHERSHIP_BOARDED)
    if move not in slides(field):
        raise Refusal(Why.MOTHERSHIP_BLOCKED)
    points.check_cost(field, SLIDE_COST)
    offset = OFFSETS[move.direction]
    after = tuple([cell + offset for cell in hull])
    move_mothership(field.faction, hull, after)
    field.move(field.board.hull_cells[hull], field.board.hull_cells[after])
    field.turn.spent += SLIDE_COST
    field.turn.drafts.append(Slid(field.seat, hull, after))


def move_mothership(faction: Faction, before: Hull, after: Hull) -> None:
    faction.motherships[faction.motherships.index(before)] = after
    for ship in faction.ships:
        if ship.cell in before:
            ship.cell += after[0] - before[0]
