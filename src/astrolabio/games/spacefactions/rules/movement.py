"""Simple moves: ships step, and motherships slide."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content import grid
from astrolabio.games.spacefactions.content.grid import BIT, OFFSETS, Cells, beside, waves
from astrolabio.games.spacefactions.events import Flew, Slid
from astrolabio.games.spacefactions.moves import Fly, Slide
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import points
from astrolabio.games.spacefactions.rules.scene import ANY_DISTANCE, Scene
from astrolabio.games.spacefactions.state import Faction, Ship
from astrolabio.games.spacefactions.terms import Cell, Hull


def flight(scene: Scene, ship: Ship, steps: int) -> list[Cells]:
    """Where 0, 1, 2… steps bring a ship that does not attack."""
    if not scene.foreign & BIT[ship.cell]:
        return waves(BIT[ship.cell], scene.open, steps)
    leaving = _way_out(scene, ship)[: steps + 1]
    if not leaving[-1] & scene.open:
        return leaving
    return leaving[:-1] + waves(leaving[-1], scene.open, steps + 1 - len(leaving))


def _way_out(scene: Scene, ship: Ship) -> list[Cells]:
    """Step by step, the cells on the shortest free ways out of the rival's zone."""
    zone = scene.board.zones[scene.board.side_of[ship.cell]]
    way = [BIT[ship.cell]]
    inwards = waves(scene.open, zone & scene.empty | way[0], ANY_DISTANCE, until=way[0])
    for wave in reversed(inwards[: grid.steps_to(inwards, way[0]) or 0]):
        way.append(beside(way[-1]) & wave)
    return way


def single_steps(scene: Scene, ship: Ship) -> list[Fly]:
    if scene.foreign & BIT[ship.cell]:
        return [Fly(ship.number, to) for wave in flight(scene, ship, 1)[1:] for to in grid.each(wave)]
    return [Fly(ship.number, to) for to in scene.board.neighbours[ship.cell] if scene.open & BIT[to]]


def flight_path(scene: Scene, ship: Ship, to: Cell) -> tuple[Cell, ...]:
    """A single step, or else a shortest free way."""
    if to in scene.board.neighbours[ship.cell] and scene.open & BIT[to]:
        return ship.cell, to
    scene.check_cell(to)
    if not scene.empty & BIT[to]:
        raise Refusal(Why.CELL_TAKEN, cell=to)
    if path := grid.route(flight(scene, ship, ANY_DISTANCE), BIT[to]):
        return path
    if scene.foreign & BIT[to]:
        raise Refusal(Why.NOT_THE_WAY_OUT if scene.foreign & BIT[ship.cell] else Why.FOREIGN_ZONE)
    raise Refusal(Why.NO_WAY, cell=to)


def fly(scene: Scene, move: Fly) -> None:
    ship = scene.mover(move.ship)
    path = flight_path(scene, ship, move.to)
    steps = len(path) - 1
    points.check_steps(scene, ship, steps)
    points.spend(scene, ship, steps)
    ship.cell = move.to
    scene.turn.drafts.append(Flew(scene.seat, ship.number, path))


def is_boarded(scene: Scene, own: Hull) -> bool:
    return bool(scene.rival_ships & scene.board.hull_cells[own])


def slides(scene: Scene) -> list[Slide]:
    return [
        Slide(direction, hull[1], index)
        for index, hull in enumerate(scene.faction.motherships)
        if not is_boarded(scene, hull)
        for direction, ahead in scene.board.slides[hull]
        if ahead & scene.empty == ahead
    ]


def hull_to_slide(faction: Faction, move: Slide) -> Hull:
    for index, hull in enumerate(faction.motherships):
        if move.cell in hull or (move.cell is None and move.mothership == index):
            return hull
    raise Refusal(Why.NO_SUCH_MOTHERSHIP)


def slide(scene: Scene, move: Slide) -> None:
    hull = hull_to_slide(scene.faction, move)
    if is_boarded(scene, hull):
        raise Refusal(Why.MOTHERSHIP_BOARDED)
    if not any(legal.cell in hull and legal.direction is move.direction for legal in slides(scene)):
        raise Refusal(Why.MOTHERSHIP_BLOCKED)
    points.check_cost(scene, scene.fleet.slide_cost)
    after = tuple(cell + OFFSETS[move.direction] for cell in hull)
    move_mothership(scene.faction, hull, after)
    scene.turn.spent += scene.fleet.slide_cost
    scene.turn.drafts.append(Slid(scene.seat, hull, after))


def move_mothership(faction: Faction, before: Hull, after: Hull) -> None:
    faction.motherships[faction.motherships.index(before)] = after
    for ship in faction.docked_in(before):
        ship.cell += after[0] - before[0]
