"""Finds the shortest flank for each set of targets. It looks at no card.

There are too many paths to try one by one. So for each set of targets and each number of steps, the search
keeps all the cells where the ship could be by then. That may use one cell as a contact twice, which the rule
forbids, so it then walks back from the end to find a path that does not.
"""

from operator import or_

from astrolabio.games.spacefactions.content.grid import (
    BIT,
    WITHIN,
    Cells,
    beside,
    distance,
    each,
    nearest,
    union,
)
from astrolabio.games.spacefactions.moves import Flank
from astrolabio.games.spacefactions.rules.attacks.flanqueo import FEWEST_TARGETS
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship
from astrolabio.games.spacefactions.terms import Cell

# In a thick swarm the sets run to hundreds of thousands. Of each size, only this many cheapest are listed.
SETS_OF_EACH_SIZE = 64

# A path's cells, and each contact as its step and its target.
_Trail = tuple[list[Cell], list[tuple[int, Cell]]]


def flanks(scene: Scene, ship: Ship, steps: int, among: Cells = -1) -> list[Flank]:
    """Those of at most so many steps whose targets are all `among` the given cells."""
    near = scene.enemies & among & WITHIN[ship.cell][steps + 1]
    if near.bit_count() < FEWEST_TARGETS:
        return []
    openers = each(nearest(scene.enemies, ship.cell) & near)
    # Even with nothing in the way, a later target lies only so far from the first.
    near &= union(WITHIN[first][steps + 3 - distance(ship.cell, first)] for first in openers)
    return _Search(scene, ship, steps, near, openers).run() if near.bit_count() >= FEWEST_TARGETS else []


class _Search:
    def __init__(self, scene: Scene, ship: Ship, steps: int, near: Cells, openers: list[Cell]) -> None:
        self.scene = scene
        self.ship = ship
        self.steps = steps
        self.near = near
        self.contacts = {target: beside(BIT[target]) & scene.empty for target in each(near)}
        self.openers = openers
        # By set of targets and by step: where the last of them is touched, and where the ship can go on to.
        self.touching: dict[Cells, list[Cells]] = {}
        self.onward: dict[Cells, list[Cells]] = {}
        self.dead_ends: set[tuple[Cells, int, Cell, Cells]] = set()

    def run(self) -> list[Flank]:
        found = []
        self.touching[0] = [BIT[self.ship.cell]] + [0] * self.steps
        larger = self._one_more_target([0])
        # A single target is no flank yet.
        sets = self._cheapest_first(larger)
        while larger := self._one_more_target(sets):
            sets = []
            for targets in self._cheapest_first(larger):
                if flank := self._shortest(targets):
                    sets.append(targets)
                    found.append(flank)
                    if len(sets) == SETS_OF_EACH_SIZE:
                        break
        return found

    def _cheapest_first(self, sets: list[Cells]) -> list[Cells]:
        return sorted(sets, key=lambda one: _first_step(self.touching[one]))

    def _one_more_target(self, sets: list[Cells]) -> list[Cells]:
        larger = []
        for targets in sets:
            onward = self._fly_on(targets)
            # A ship can always step back and forth, so the last two steps cover all the earlier ones.
            anywhere = onward[-1] | onward[-2]
            for target in self.contacts if targets else self.openers:
                contacts = self.contacts[target]
                if contacts & anywhere and not targets & BIT[target]:
                    more = targets | BIT[target]
                    touching = [cells & contacts for cells in onward]
                    if more in self.touching:
                        touching = [*map(or_, self.touching[more], touching)]
                    else:
                        larger.append(more)
                    self.touching[more] = touching
        return larger

    def _fly_on(self, targets: Cells) -> list[Cells]:
        free = self.scene.empty | BIT[self.ship.cell]
        onward = self.onward[targets] = [wave := 0]
        for touching in self.touching[targets][:-1]:
            wave = beside(wave | touching) & free
            onward.append(wave)
        return onward

    def _shortest(self, targets: Cells) -> Flank | None:
        touching, foreign = self.touching[targets], self.scene.foreign
        for step, ends in enumerate(touching):
            # Outside a rival's zone, if it can.
            for end in each(ends & ~foreign) + each(ends & foreign):
                if trail := self._back_from_contact(targets, step, end, 0):
                    path, hits = trail
                    contacts, touched = zip(*hits, strict=True)
                    return Flank(self.ship.number, tuple(path), touched, contacts)
            touching[step] = 0
        return None

    def _back_from_contact(self, targets: Cells, step: int, cell: Cell, used: Cells) -> _Trail | None:
        """A trail that touches the last of the targets from this cell, on this step."""
        if not targets:
            return [], []
        if used & BIT[cell]:
            return None
        for target in self.scene.board.neighbours[cell]:
            if not targets & BIT[target]:
                continue
            rest = targets ^ BIT[target]
            possible = rest in self.onward and self.onward[rest][step] & BIT[cell]
            if not possible or not (rest or target in self.openers):
                continue
            if trail := self._back_from(rest, step, cell, used | BIT[cell]):
                trail[1].append((step, target))
                return trail
        return None

    def _back_from(self, targets: Cells, step: int, cell: Cell, used: Cells) -> _Trail | None:
        """A trail that has touched the targets, and comes to this cell on this step."""
        if (targets, step, cell, used) in self.dead_ends:
            return None
        touching, onward = self.touching[targets][step - 1], self.onward[targets][step - 1]
        for before in self.scene.board.neighbours[cell]:
            trail = None
            if touching & BIT[before]:
                trail = self._back_from_contact(targets, step - 1, before, used)
            if trail is None and onward & BIT[before]:
                trail = self._back_from(targets, step - 1, before, used)
            if trail:
                trail[0].append(cell)
                return trail
        self.dead_ends.add((targets, step, cell, used))
        return None


def _first_step(touching: list[Cells]) -> int:
    return next(step for step, cells in enumerate(touching) if cells)
