"""Moves that do not attack: out of a jumper's reach, towards a prize, or across the way to a mothership."""

from collections.abc import Iterator

from astrolabio.engine import Draw
from astrolabio.games.spacefactions.bot.outlook import Idea, Outlook
from astrolabio.games.spacefactions.content import grid
from astrolabio.games.spacefactions.content.grid import BIT, CENTRE, Cells, distance, each, nearest
from astrolabio.games.spacefactions.events import Flew, Slid
from astrolabio.games.spacefactions.moves import Fly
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


def ideas(outlook: Outlook, luck: Draw) -> Iterator[Idea]:
    yield from _flights(outlook, luck)
    if outlook.left >= movement.SLIDE_COST:
        yield from _slides(outlook)


def _flights(outlook: Outlook, luck: Draw) -> Iterator[Idea]:
    scene = outlook.scene
    exposed = outlook.exposed
    guard = _guard(outlook)
    for ship in scene.movers:
        free = points.free_steps(scene, ship)
        reached = movement.flight(scene, ship, outlook.left + free)
        reached[1:] = [wave & ~_backwards(scene, ship) for wave in reached[1:]]
        if not any(reached[1:]):
            continue
        goal, near_enough = _goal(outlook, ship, ship is guard)
        here = _appeal(outlook, ship, ship.cell, goal, near_enough)
        doors = grid.union(reached[1:]) & outlook.doors if exposed else 0
        for cell in dict.fromkeys((*_candidates(outlook, reached, goal, luck), *each(doors))):
            worth = _appeal(outlook, ship, cell, goal, near_enough) - here
            worth -= _PER_POINT * max(0, (grid.steps_to(reached, BIT[cell]) or 0) - free)
            if exposed:
                worth += exposed - outlook.home_exposure(scene.empty ^ BIT[cell] ^ BIT[ship.cell])
            yield Idea(worth, Fly(ship.number, cell))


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
        if Slid(scene.seat, tuple(cell + offset for cell in hull), hull) in scene.turn.drafts:
            continue
        slots, cells = outlook.open_slots(hull), grid.set_of(hull)
        empty = (scene.empty | cells) & ~grid.shifted(cells, offset)
        gain = outlook.exposure(hull, slots, scene.empty)
        gain -= outlook.exposure(hull, grid.shifted(slots, offset), empty)
        yield Idea(gain - _PER_POINT * movement.SLIDE_COST, move)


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


def _goal(outlook: Outlook, ship: Ship, is_guard: bool) -> tuple[Cell, int]:
    """A cell to make for, and how near is near enough."""
    scene = outlook.scene
    centre = CENTRE, scene.catalog.count.centre_steps
    if outlook.lead == 0 and outlook.rounds_left <= _ENDGAME:
        return centre
    if is_guard:
        return scene.faction.motherships[0][1], _GUARD_RANGE
    if outlook.lead > 1:
        return centre
    prizes = each(nearest(scene.slots or scene.enemies, ship.cell))
    return (prizes[0], 1) if prizes else centre


def _appeal(outlook: Outlook, ship: Ship, cell: Cell, goal: Cell, near_enough: int) -> float:
    return -outlook.risk(ship, cell) - _PULL * max(near_enough, distance(cell, goal))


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
