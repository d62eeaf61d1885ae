"""Moves that do not attack: out of a jumper's reach, towards a prize, or across the way to a mothership."""

from collections.abc import Iterator
from typing import NamedTuple

from astrolabio.engine import Draw
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook
from astrolabio.games.spacefactions.content import grid
from astrolabio.games.spacefactions.content.grid import BIT, CENTRE, Cells, distance, each, nearest
from astrolabio.games.spacefactions.events import Flew, Slid
from astrolabio.games.spacefactions.moves import Fly, Slide
from astrolabio.games.spacefactions.rules import cards, movement, points
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship
from astrolabio.games.spacefactions.terms import Cell

# The worth of one step towards a ship's goal, and the price of a point, which is less.
_PULL = 0.035
_PER_POINT = 0.012
_GUARD_RANGE = 3
# With so few rounds left and the counts level, the tie-break at the centre is what matters.
_ENDGAME = 3


class Goal(NamedTuple):
    """A cell to make for, and how near is near enough."""

    aim: str
    cell: Cell
    near_enough: int

    def steps_from(self, cell: Cell) -> int:
        return max(0, distance(cell, self.cell) - self.near_enough)


def ideas(outlook: Outlook, luck: Draw) -> Iterator[Idea]:
    yield from _flights(outlook, luck)
    if outlook.left >= outlook.scene.fleet.slide_cost:
        yield from _slides(outlook)


def _flights(outlook: Outlook, luck: Draw) -> Iterator[Idea]:
    scene = outlook.scene
    for ship in scene.movers:
        free = points.free_steps(scene, ship)
        reached = movement.flight(scene, ship, outlook.left + free)
        reached[1:] = [wave & ~_backwards(scene, ship) for wave in reached[1:]]
        if not any(reached[1:]):
            continue
        goal = _goal(outlook, ship)
        doors = grid.union(reached[1:]) & outlook.doors if outlook.exposed else 0
        for cell in dict.fromkeys((*_candidates(outlook, reached, goal.cell, luck), *each(doors))):
            price = _PER_POINT * max(0, (grid.steps_to(reached, BIT[cell]) or 0) - free)
            yield Idea(sum(gains(outlook, ship, cell, goal).values()) - price, Fly(ship.number, cell))


def gains(outlook: Outlook, ship: Ship, cell: Cell, goal: Goal | None = None) -> dict[str, float]:
    """What a flight to that cell is worth, by each aim that it may serve."""
    goal = goal or _goal(outlook, ship)
    empty = outlook.scene.empty ^ BIT[cell] ^ BIT[ship.cell]
    return {
        "escape": outlook.risk(ship, ship.cell) - outlook.risk(ship, cell),
        "hold_centre": outlook.centre_gain(ship, cell),
        "block": outlook.exposed and outlook.exposed - outlook.home_exposure(empty),
        goal.aim: _PULL * (goal.steps_from(ship.cell) - goal.steps_from(cell)),
    }


def _backwards(scene: Scene, ship: Ship) -> Cells:
    """A ship that has flown this turn goes no nearer to where it set out, so that no hint undoes another."""
    for draft in scene.turn.drafts:
        if isinstance(draft, Flew) and draft.ship == ship.number:
            return grid.WITHIN[draft.path[0]][distance(draft.path[0], ship.cell)]
    return 0


def _slides(outlook: Outlook) -> Iterator[Idea]:
    scene = outlook.scene
    for move in movement.slides(scene):
        hull, offset = movement.hull_to_slide(scene.faction, move), grid.OFFSETS[move.direction]
        if Slid(scene.seat, tuple(cell + offset for cell in hull), hull) not in scene.turn.drafts:
            yield Idea(shelter(outlook, move) - _PER_POINT * scene.fleet.slide_cost, move)


def shelter(outlook: Outlook, move: Slide) -> float:
    """How much less the mothership stands to lose after it."""
    scene = outlook.scene
    hull, offset = movement.hull_to_slide(scene.faction, move), grid.OFFSETS[move.direction]
    slots, cells = outlook.open_slots(hull), grid.set_of(hull)
    empty = (scene.empty | cells) & ~grid.shifted(cells, offset)
    before = outlook.exposure(hull, slots, scene.empty)
    return before - outlook.exposure(hull, grid.shifted(slots, offset), empty)


def _guard(outlook: Outlook) -> Ship | None:
    """The ship that stays home, once there are others to send out."""
    hulls = outlook.scene.faction.motherships
    if not hulls or len(outlook.scene.movers) < 3:
        return None
    catalog = outlook.scene.catalog
    stayers = [
        ship for ship in outlook.scene.movers if cards.card_of(catalog, ship).boarders == 1
    ] or outlook.scene.movers
    return min(stayers, key=lambda ship: distance(ship.cell, hulls[0][1]))


def _goal(outlook: Outlook, ship: Ship) -> Goal:
    scene = outlook.scene
    centre = Goal("to_centre", CENTRE, scene.catalog.count.centre_steps)
    if outlook.lead == 0 and outlook.rounds_left <= _ENDGAME:
        return centre
    if ship is _guard(outlook):
        return Goal("guard", scene.faction.motherships[0][1], _GUARD_RANGE)
    is_raider = cards.card_of(scene.catalog, ship).boarders > 1
    if outlook.lead > 1 or (outlook.centre_scores and not is_raider):
        return centre
    prizes = each(nearest(scene.slots or scene.enemies, ship.cell))
    return Goal("to_prize", prizes[0], 1) if prizes else centre


def _candidates(outlook: Outlook, reached: list[Cells], goal: Cell, luck: Draw) -> Iterator[Cell]:
    """For each degree of danger, a cell as near the goal as can be, and one that is cheap to reach."""
    safer = grid.union(reached[1:])
    for dangerous, _ in ((0, 0.0), *outlook.dangers()):
        if dangerous and not safer & dangerous:
            continue
        safer &= ~dangerous
        if not safer:
            return
        yield luck.pick(each(nearest(safer, goal)))
        yield luck.pick(each(reached[grid.steps_to(reached, safer) or 0] & safer))
