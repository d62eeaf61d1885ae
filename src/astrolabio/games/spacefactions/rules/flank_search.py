"""The shortest flank for each set of targets. It looks at no card.

Paths are too many to walk one by one, so the search keeps, for each set of targets and each number of steps,
all the cells where the ship could then be. It lets a cell serve as contact twice; walking back from the end
then finds a path that does not, if there is one.
"""

from astrolabio.games.spacefactions.grid import BIT, Cell, Cells, beside, distance, each, within
from astrolabio.games.spacefactions.moves import Flank
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.flanqueo import FEWEST_TARGETS, nearest_enemies
from astrolabio.games.spacefactions.state import Ship

# In a thick swarm the sets run to hundreds of thousands. Of each size, only this many cheapest are listed.
SETS_OF_EACH_SIZE = 64

# A path's cells, each with the target that it is the contact for.
_Trail = list[tuple[Cell, Cell | None]]


def flanks(field: Field, ship: Ship, steps: int, among: Cells = -1) -> list[Flank]:
    """Those of at most so many steps whose targets are all `among` the given cells."""
    near = field.enemies & among & within(ship.cell, steps + 1)
    if near.bit_count() < FEWEST_TARGETS or steps < FEWEST_TARGETS:
        return []
    openers = each(nearest_enemies(field, ship.cell) & near)
    # Even with nothing in the way, a second target lies at most this far from the first.
    reach = steps + 3 - distance(ship.cell, openers[0]) if openers else 0
    if not any(near & within(first, reach) != BIT[first] for first in openers):
        return []
    return _Search(field, ship, steps, near, openers).run()


class _Search:
    def __init__(self, field: Field, ship: Ship, steps: int, near: Cells, openers: list[Cell]) -> None:
        self.field = field
        self.ship = ship
        self.steps = steps
        self.contacts = {target: field.board.beside[target] & field.empty for target in each(near)}
        self.openers = openers
        # By set of targets and by step: where the last of them is touched, and where the ship can go on to.
        self.touching: dict[Cells, list[Cells]] = {}
        self.onward: dict[Cells, list[Cells]] = {}
        self.dead_ends: set[tuple[Cells, int, Cell, Cells]] = set()

    def run(self) -> list[Flank]:
        found = []
        self.touching[0] = [BIT[self.ship.cell]] + [0] * self.steps
        sets = [0]
        while sets:
            larger = self._one_more_target(sets)
            sets = []
            for targets in sorted(larger, key=lambda targets: _first_step(larger[targets])):
                self.touching[targets] = larger[targets]
                if targets.bit_count() < FEWEST_TARGETS:
                    sets.append(targets)
                elif flank := self._shortest(targets):
                    sets.append(targets)
                    found.append(flank)
                    if len(sets) == SETS_OF_EACH_SIZE:
                        break
        return found

    def _one_more_target(self, sets: list[Cells]) -> dict[Cells, list[Cells]]:
        free = self.field.empty | BIT[self.ship.cell]
        nowhere = [0] * (self.steps + 1)
        larger: dict[Cells, list[Cells]] = {}
        for targets in sets:
            onward = self.onward[targets] = [0]
            for touching in self.touching[targets][:-1]:
                onward.append(beside(onward[-1] | touching) & free)
            # A ship can always step back and forth, so the last two steps cover all the earlier ones.
            anywhere = onward[-1] | onward[-2]
            for target in self.contacts if targets else self.openers:
                contacts = self.contacts[target]
                if contacts & anywhere and not targets & BIT[target]:
                    more = targets | BIT[target]
                    known = larger.get(more, nowhere)
                    larger[more] = [old | new & contacts for old, new in zip(known, onward, strict=True)]
        return larger

    def _shortest(self, targets: Cells) -> Flank | None:
        touching, foreign = self.touching[targets], self.field.foreign
        for step, ends in enumerate(touching):
            for end in (*each(ends & ~foreign), *each(ends & foreign)) if ends else ():
                if trail := self._back_from_contact(targets, step, end, 0):
                    hits = [(at, target) for at, (_, target) in enumerate(trail) if target is not None]
                    return Flank(
                        self.ship.number,
                        path=tuple(cell for cell, _ in trail[1:]),
                        targets=tuple(target for _, target in hits),
                        contacts=tuple(at for at, _ in hits),
                    )
            touching[step] = 0
        return None

    def _back_from_contact(self, targets: Cells, step: int, cell: Cell, used: Cells) -> _Trail | None:
        """A trail that touches the last of the targets from this cell, on this step."""
        if not targets:
            return [(cell, None)]
        if used & BIT[cell]:
            return None
        for target in self.field.board.neighbours[cell]:
            rest = targets ^ BIT[target]
            if not targets & BIT[target] or rest not in self.onward or not (rest or target in self.openers):
                continue
            if trail := self._back_from(rest, step, cell, used | BIT[cell]):
                return [*trail, (cell, target)]
        return None

    def _back_from(self, targets: Cells, step: int, cell: Cell, used: Cells) -> _Trail | None:
        """A trail that has touched the targets, and comes to this cell with its next step."""
        if not self.onward[targets][step] & BIT[cell] or (targets, step, cell, used) in self.dead_ends:
            return None
        touching = self.touching[targets][step - 1]
        for before in self.field.board.neighbours[cell]:
            if touching & BIT[before] and (trail := self._back_from_contact(targets, step - 1, before, used)):
                return trail
            if trail := self._back_from(targets, step - 1, before, used):
                return [*trail, (before, None)]
        self.dead_ends.add((targets, step, cell, used))
        return None


def _first_step(touching: list[Cells]) -> int:
    return next(step for step, cells in enumerate(touching) if cells)
