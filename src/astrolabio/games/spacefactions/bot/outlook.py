"""What the bot makes of a position: where it could be jumped or boarded, and how much it should care."""

from collections.abc import Iterable
from typing import NamedTuple

from astrolabio.games.spacefactions.content import Defence
from astrolabio.games.spacefactions.grid import (
    AROUND,
    BIT,
    Cell,
    Cells,
    Hull,
    beside,
    set_of,
    shifted,
    steps_to,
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
    return max((idea for idea in ideas if idea is not None), key=lambda idea: idea.worth, default=None)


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

    def dangers(self, fallen: Cells = 0) -> list[tuple[Cells, float]]:
        """Where a ship can be jumped once those enemies have fallen, likeliest first."""
        if fallen not in self._dangers:
            free = self.field.empty | self.own | fallen
            reached = waves(self.hunters & ~fallen, free, _FURTHEST - JUMP_COST)
            self._dangers[fallen] = [
                (_jumpable(union(reached[: cost - JUMP_COST + 1]), free | self.hunters), odds)
                for cost, odds in _ODDS
            ]
        return self._dangers[fallen]

    def stake(self, ship: Ship) -> float:
        """What it hurts to have this ship jumped."""
        is_mine = cards.defence_of(self.field.box, ship) is Defence.MINE
        return self.caution * self.field.box.count.ship * (0.35 if is_mine else 1.0)

    def risk(self, ship: Ship, cell: Cell, fallen: Cells = 0) -> float:
        odds = next((odds for cells, odds in self.dangers(fallen) if cells & BIT[cell]), 0.0)
        return odds * self.stake(ship)

    def open_slots(self, hull: Hull) -> Cells:
        taken = (ship.cell for faction in self.field.state.factions for ship in faction.ships)
        return set_of(hull) & ~set_of(cell for cell in taken if cell in hull)

    def exposure(self, hull: Hull, slots: Cells, empty: Cells, fallen: Cells = 0) -> float:
        """What the mothership stands to lose if its open slots and the empty cells are these."""
        steps = steps_to(waves(self.hunters & ~fallen, empty | fallen, _FURTHEST - 1), beside(slots))
        if steps is None:
            return 0.0
        odds = next(odds for cost, odds in _ODDS if steps < cost)
        return odds * self.worth_of_boarding(self.field.seat, hull)

    def home_exposure(self, empty: Cells, fallen: Cells = 0) -> float:
        hulls = self.field.faction.motherships
        return sum(self.exposure(hull, self.open_slots(hull), empty, fallen) for hull in hulls)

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


def _jumpable(take_offs: Cells, landings: Cells) -> Cells:
    return union(shifted(take_offs, way) & shifted(landings, -way) for way in AROUND)
