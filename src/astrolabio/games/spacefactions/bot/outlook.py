"""What the bot makes of a position: where it could be jumped or boarded, and how much it should care."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from astrolabio.games.spacefactions.content import grid
from astrolabio.games.spacefactions.content.grid import BIT, Cells, beside, set_of, shifted, union
from astrolabio.games.spacefactions.content.types import Defence
from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.rules import cards, launching, points, scoring
from astrolabio.games.spacefactions.rules.attacks.boarding import boarders_needed
from astrolabio.games.spacefactions.rules.ending import rounds_left, standing
from astrolabio.games.spacefactions.rules.losses import is_shared, prize
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship, Status
from astrolabio.games.spacefactions.terms import BEST_ROLL, Cell, Hull
from astrolabio.games.spacefactions.view import View

ROLLS = {total: (6 - abs(7 - total)) / 36 for total in range(2, BEST_ROLL + 1)}
# How likely a rival is to make an attack that its points pay for, and to have free steps for one beyond them.
_AT_WILL = 0.9
_BY_A_CARD = 0.03
# The share of a turn's score at the centre that it counts on: rivals move before it is paid.
_HOLDING = 0.6
# A large mothership needs two boarders, or an Asalto.
_FIRST_OF_TWO = 0.35


class Idea(NamedTuple):
    worth: float
    move: AnyMove


def best(ideas: Iterable[Idea | None]) -> Idea | None:
    return max(filter(None, ideas), key=attrgetter("worth"), default=None)


@cache
def _odds_of_paying(usual: int) -> list[tuple[int, float]]:
    """How likely a rival is to pay up to so many points: the usual ones at will, and more by fortune."""
    costs = (usual + 1, usual + 2, usual + 4)
    rolled = [sum(odds for total, odds in ROLLS.items() if total >= cost) for cost in costs]
    return [
        (usual, _AT_WILL),
        *zip(costs, (min(_AT_WILL, odds + _BY_A_CARD) for odds in rolled), strict=True),
    ]


class Outlook:
    def __init__(self, scene: Scene, view: View) -> None:
        self.scene = scene
        self.view = view
        self.left = points.points_left(scene)
        self.hunters = _hunters(scene)
        state, count = scene.state, scene.catalog.count
        rivals = [
            standing(count, faction)
            for faction in state.factions
            if faction is not scene.faction and not faction.resigned
        ]
        self.lead = scene.faction.count - max(rivals)[0]
        self.winning = standing(count, scene.faction) > max(rivals)
        self.rounds_left = rounds_left(state)
        self.centre_scores = scoring.centre_is_scoring(scene.catalog, state)
        if self.centre_scores:
            turns_to_drain = scoring.left_in_centre(scene.catalog, state) // count.centre
            self.rounds_left = min(self.rounds_left, turns_to_drain)
            self._presence = [scoring.presence(scene.catalog, faction) for faction in state.factions]
        self._odds = _odds_of_paying(scene.fleet.points)
        # Whoever is about to lose on the count has less and less to be careful about.
        self.caution = 1.0 if self.winning else min(0.9, 0.15 + 0.1 * self.rounds_left)
        # Kept between calls of `dangers`, without which a move takes the bot over twice as long.
        self._dangers: dict[Cells, list[tuple[Cells, float]]] = {}
        self._homes = [(hull, self.open_slots(hull)) for hull in scene.faction.motherships]
        # Where a boarder would come from.
        self.doors = beside(union(slots for _, slots in self._homes))
        # What the motherships stand to lose as things are.
        self.exposed = self.home_exposure(scene.empty)

    def dangers(self, fallen: Cells = 0) -> list[tuple[Cells, float]]:
        """Where a ship can be jumped once those enemies have fallen, likeliest first."""
        if fallen not in self._dangers:
            free = self.scene.empty | self.scene.own_flying | fallen
            # For each way of jumping, the cells that have somewhere to land behind them.
            landings = [(way, shifted(free | self.hunters, -way)) for way in grid.AROUND]
            take_offs, flown = self.hunters & ~fallen, self.scene.fleet.jump_cost
            found = self._dangers[fallen] = []
            for cost, odds in self._odds:
                take_offs, flown = grid.flood(take_offs, free, cost - flown), cost
                found.append((union(shifted(take_offs, way) & behind for way, behind in landings), odds))
        return self._dangers[fallen]

    def stake(self, ship: Ship) -> float:
        """How much it hurts to have this ship jumped."""
        catalog = self.scene.catalog
        is_bait = cards.defence_of(catalog, ship) is Defence.MINE or cards.card_of(catalog, ship).decoy
        return self.caution * catalog.count.ship * (0.35 if is_bait else 1.0)

    def centre_gain(self, ship: Ship, cell: Cell) -> float:
        """What the faction gains in its hold on the centre if the ship goes to that cell."""
        catalog = self.scene.catalog
        enters = bool(catalog.centre & BIT[cell]) - bool(catalog.centre & BIT[ship.cell])
        if not (self.centre_scores and enters):
            return 0.0
        rivals = list(self._presence)
        own = rivals.pop(self.scene.seat)
        before = own - max(rivals)
        after = before + enters * cards.card_of(catalog, ship).presence
        return _HOLDING * catalog.count.centre * (_sign(after) - _sign(before))

    def risk(self, ship: Ship, cell: Cell, fallen: Cells = 0) -> float:
        return next(
            (odds * self.stake(ship) for cells, odds in self.dangers(fallen) if cells & BIT[cell]), 0.0
        )

    def open_slots(self, own: Hull) -> Cells:
        docked = set_of([ship.cell for ship in self.scene.faction.ships])
        return self.scene.board.hull_cells[own] & ~(docked | self.scene.rival_ships)

    def exposure(self, hull: Hull, slots: Cells, empty: Cells, fallen: Cells = 0) -> float:
        """What the mothership stands to lose if its open slots and the empty cells are these."""
        doors = beside(slots)
        reached = grid.waves(self.hunters & ~fallen, empty | fallen, self._odds[-1][0] - 1, until=doors)
        if not reached[-1] & doors:
            return 0.0
        odds = next(odds for cost, odds in self._odds if len(reached) <= cost)
        return odds * self.worth_of_boarding(self.scene.seat, hull)

    def home_exposure(self, empty: Cells, fallen: Cells = 0) -> float:
        return sum([self.exposure(hull, slots, empty, fallen) for hull, slots in self._homes if slots])

    def worth_of_boarding(self, owner: int, hull: Hull, strength: int = 1) -> float:
        state = self.scene.state
        shared = owner != self.scene.seat and is_shared(self.scene, hull)
        worth = prize(self.scene.catalog.count, state.factions[owner], hull, shared)
        return worth * (1.0 if strength >= boarders_needed(state, hull) else _FIRST_OF_TWO)


def _sign(margin: int) -> int:
    return (margin > 0) - (margin < 0)


def _hunters(scene: Scene) -> Cells:
    """The enemy ships that could attack before this faction's next turn."""
    state = scene.state
    if state.round < state.limits.truce_rounds:
        return 0
    hunters = 0
    for faction in state.factions:
        docked = any(ship.status is Status.DOCKED for ship in faction.ships)
        if not (docked and launching.too_few_in_flight(state, faction)):
            hunters |= set_of(ship.cell for ship in faction.in_flight())
    return hunters & scene.enemies
