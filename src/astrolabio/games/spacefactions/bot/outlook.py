"""What the bot makes of a position: where it could be jumped or boarded, and how much it should care."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from astrolabio.games.spacefactions.board import SMALL
from astrolabio.games.spacefactions.content import Defence
from astrolabio.games.spacefactions.grid import (
    AROUND,
    BIT,
    WITHIN,
    Cell,
    Cells,
    Hull,
    beside,
    flood,
    set_of,
    shifted,
    union,
    waves,
)
from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.rules import cards, launching, points
from astrolabio.games.spacefactions.rules.boarding import boarders_needed
from astrolabio.games.spacefactions.rules.count import standing
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.losses import prize
from astrolabio.games.spacefactions.rules.sobrevuelo import JUMP_COST
from astrolabio.games.spacefactions.state import POINTS, Ship, Status
from astrolabio.games.spacefactions.view import View

# How likely a rival is to pay up to so many points: seven at will, and more by fortune or an Interceptor.
_ODDS = ((POINTS, 0.9), (8, 0.45), (9, 0.3), (11, 0.12))
_FURTHEST = _ODDS[-1][0]
# A large mothership needs two boarders, or an Asalto.
_FIRST_OF_TWO = 0.35


class Idea(NamedTuple):
    worth: float
    move: AnyMove


def best(ideas: Iterable[Idea | None]) -> Idea | None:
    return max(filter(None, ideas), key=attrgetter("worth"), default=None)


class Outlook:
    def __init__(self, field: Field, view: View) -> None:
        self.field = field
        self.view = view
        self.left = points.points_left(field)
        self.movers = field.movers
        self.own = set_of(ship.cell for ship in field.faction.ships if ship.status is Status.FLYING)
        self.hunters = _hunters(field)
        state, count = field.state, field.box.count
        rivals = [
            standing(count, faction)
            for faction in state.factions
            if faction is not field.faction and not faction.resigned
        ]
        self.lead = field.faction.count - max(rivals)[0]
        self.winning = standing(count, field.faction) > max(rivals)
        self.rounds_left = min(
            state.limits.last_round - state.round,
            state.eventful_round + state.limits.quiet_rounds - state.round,
        )
        # Whoever is about to lose on the count has less and less to be careful about.
        self.caution = 1.0 if self.winning else min(0.9, 0.15 + 0.1 * self.rounds_left)
        self._dangers: dict[Cells, list[tuple[Cells, float]]] = {}
        self._stakes = [self._stake(ship) for ship in field.faction.ships]
        self._homes = [(hull, self.open_slots(hull)) for hull in field.faction.motherships]
        # Where a boarder would come from.
        self.doors = beside(union(slots for _, slots in self._homes))
        # What the motherships stand to lose as things are.
        self.exposed = self.home_exposure(field.empty)

    def dangers(self, fallen: Cells = 0) -> list[tuple[Cells, float]]:
        """Where a ship can be jumped once those enemies have fallen, likeliest first."""
        if fallen not in self._dangers:
            free = self.field.empty | self.own | fallen
            landings = [(way, shifted(free | self.hunters, -way)) for way in AROUND]
            take_offs, flown = self.hunters & ~fallen, JUMP_COST
            found = self._dangers[fallen] = []
            for cost, odds in _ODDS:
                take_offs, flown = flood(take_offs, free, cost - flown), cost
                found.append((_jumpable(take_offs, landings), odds))
        return self._dangers[fallen]

    def _stake(self, ship: Ship) -> float:
        is_mine = cards.defence_of(self.field.box, ship) is Defence.MINE
        return self.caution * self.field.box.count.ship * (0.35 if is_mine else 1.0)

    def stake(self, ship: Ship) -> float:
        """What it hurts to have this ship jumped."""
        return self._stakes[ship.number - 1]

    def risk(self, ship: Ship, cell: Cell, fallen: Cells = 0) -> float:
        for cells, odds in self._dangers.get(fallen) or self.dangers(fallen):
            if cells & BIT[cell]:
                return odds * self._stakes[ship.number - 1]
        return 0.0

    def open_slots(self, own: Hull) -> Cells:
        docked = set_of([ship.cell for ship in self.field.faction.ships])
        return self.field.board.hull_cells[own] & ~(docked | self.field.rival_ships)

    def exposure(self, hull: Hull, slots: Cells, empty: Cells, fallen: Cells = 0) -> float:
        """What the mothership stands to lose if its open slots and the empty cells are these."""
        doors = beside(slots)
        # Those further off could not reach even the nearest door.
        hunters = self.hunters & ~fallen & WITHIN[hull[1]][_FURTHEST + SMALL]
        reached = waves(hunters, empty | fallen, _FURTHEST - 1, until=doors)
        if not reached[-1] & doors:
            return 0.0
        odds = next(odds for cost, odds in _ODDS if len(reached) <= cost)
        return odds * self.worth_of_boarding(self.field.seat, hull)

    def home_exposure(self, empty: Cells, fallen: Cells = 0) -> float:
        return sum([self.exposure(hull, slots, empty, fallen) for hull, slots in self._homes if slots])

    def worth_of_boarding(self, owner: int, hull: Hull, strength: int = 1) -> float:
        state = self.field.state
        worth = prize(self.field.box.count, state.factions[owner], hull)
        return worth * (1.0 if strength >= boarders_needed(state, hull) else _FIRST_OF_TWO)


def _hunters(field: Field) -> Cells:
    """The enemy ships that could attack before this faction's next turn."""
    state = field.state
    if state.round < state.limits.truce_rounds:
        return 0
    hunters = 0
    for faction in state.factions:
        in_flight = faction.in_flight()
        docked = any(ship.status is Status.DOCKED for ship in faction.ships)
        if not docked or len(in_flight) >= launching.FEWEST_IN_FLIGHT:
            hunters |= set_of(ship.cell for ship in in_flight)
    return hunters & field.enemies


def _jumpable(take_offs: Cells, landings: list[tuple[int, Cells]]) -> Cells:
    """`landings` has, for each way, the cells with somewhere to land behind them."""
    found = 0
    for way, exposed in landings:
        found |= (take_offs << way if way > 0 else take_offs >> -way) & exposed
    return found
