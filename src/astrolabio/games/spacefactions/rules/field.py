"""The board as it stands, from one faction's side."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.grid import BIT, Cell, Cells, route, waves
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.state import SHIPS, Ship, State, Status

# Longer than any path on the board.
ANY_DISTANCE = 400
# Looking a member up on its enum is slow.
_FLYING = Status.FLYING


class Field:
    """The sets of cells are those of the moment at which it was made. Only `move` keeps them true."""

    def __init__(self, box: Box, state: State, seat: int) -> None:
        self.box = box
        self.board = board = box.board
        self.state = state
        self.turn = turn = state.turn
        self.seat = seat
        self.faction = own = state.factions[seat]
        own_ships = own_hulls = rival_ships = rival_hulls = foreign = 0
        # The ships that can move and attack.
        self.movers: list[Ship] = []
        for faction in state.factions:
            if faction is not own and not faction.out:
                foreign |= board.zones[faction.side]
                for hull in faction.motherships:
                    rival_hulls |= board.hull_cells[hull]
                for ship in faction.ships:
                    rival_ships |= BIT[ship.cell]
        for hull in own.motherships:
            own_hulls |= board.hull_cells[hull]
        for ship in own.ships:
            own_ships |= BIT[ship.cell]
            if ship.status is _FLYING and ship.number not in turn.halted:
                self.movers.append(ship)
        ships, hulls = own_ships | rival_ships, own_hulls | rival_hulls
        self.empty: Cells = board.cells ^ (ships | hulls)
        self.rival_ships: Cells = rival_ships
        # The ships that can be jumped or flanked: neither docked nor boarding.
        self.enemies: Cells = rival_ships & ~hulls
        # The slots that can be boarded.
        self.slots: Cells = rival_hulls & ~ships
        # The zones of the rivals who are still playing.
        self.foreign: Cells = foreign
        # Where a simple move or a launch can go.
        self.open: Cells = self.empty & ~foreign
        self.truce = state.round <= state.limits.truce_rounds

    def move(self, before: Cells, after: Cells) -> None:
        """One of the faction's own pieces has gone from those cells to these."""
        self.empty ^= before ^ after
        self.open = self.empty & ~self.foreign

    def check_cell(self, cell: Cell) -> None:
        if cell not in self.board.side_of:
            raise Refusal(Why.NO_SUCH_CELL)

    def ship(self, number: int) -> Ship:
        if not 1 <= number <= SHIPS:
            raise Refusal(Why.NO_SUCH_SHIP)
        return self.faction.ships[number - 1]

    def mover(self, number: int) -> Ship:
        ship = self.ship(number)
        if ship.status is not _FLYING:
            boarding = ship.status is Status.BOARDING
            raise Refusal(Why.BOARDER_STAYS if boarding else Why.NOT_IN_FLIGHT, ship=number)
        if number in self.turn.halted:
            raise Refusal(Why.HALTED, ship=number)
        return ship

    def attacker(self, number: int) -> Ship:
        if self.truce:
            raise Refusal(Why.TRUCE, round=self.state.limits.truce_rounds + 1)
        return self.mover(number)

    def approach(self, ship: Ship, steps: int = ANY_DISTANCE) -> list[Cells]:
        """Where each step of an attack can bring the ship. Only an attack may enter a rival's zone."""
        return waves(BIT[ship.cell], self.empty, steps)

    def way_to(self, ship: Ship, goal: Cells) -> tuple[Cell, ...] | None:
        """A shortest approach to any of those cells."""
        return route(waves(BIT[ship.cell], self.empty, ANY_DISTANCE, until=goal), goal)

    def enemy(self, cell: Cell) -> tuple[int, Ship]:
        """The seat and the ship that an attack on this cell would meet."""
        self.check_cell(cell)
        if not self.enemies & BIT[cell]:
            raise Refusal(Why.NOT_A_TARGET, cell=cell)
        factions = enumerate(self.state.factions)
        return next((seat, ship) for seat, faction in factions for ship in faction.ships if ship.cell == cell)


def field_in_turn(box: Box, state: State) -> Field:
    """Made once for a run of steps and slides. Whatever else changes the board must `forget_field`."""
    if state.kept_field is None:
        state.kept_field = Field(box, state, state.turn.seat)
    return state.kept_field


def forget_field(state: State) -> None:
    state.kept_field = None
