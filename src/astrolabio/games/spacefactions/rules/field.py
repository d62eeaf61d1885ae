"""The board as it stands, from one faction's side."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.grid import BIT, Cell, Cells, waves
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.state import SHIPS, Ship, State, Status

# Longer than any path on the board.
ANY_DISTANCE = 400


class Field:
    """The sets of cells are those of the moment at which it was made: make another after a move."""

    def __init__(self, box: Box, state: State, seat: int) -> None:
        self.box = box
        self.board = board = box.board
        self.state = state
        self.turn = state.turn
        self.seat = seat
        self.faction = state.factions[seat]
        own_ships = own_hulls = rival_ships = rival_hulls = foreign = 0
        for faction in state.factions:
            ships = hulls = 0
            for ship in faction.ships:
                if ship.cell >= 0:
                    ships |= BIT[ship.cell]
            for hull in faction.motherships:
                hulls |= board.hull_cells[hull]
            if faction is self.faction:
                own_ships, own_hulls = ships, hulls
            elif not faction.out:
                rival_ships |= ships
                rival_hulls |= hulls
                foreign |= board.zones[faction.side]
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

    def check_cell(self, cell: Cell) -> None:
        if cell not in self.board.side_of:
            raise Refusal(Why.NO_SUCH_CELL)

    def ship(self, number: int) -> Ship:
        if not 1 <= number <= SHIPS:
            raise Refusal(Why.NO_SUCH_SHIP)
        return self.faction.ships[number - 1]

    def movers(self) -> list[Ship]:
        flying, halted = Status.FLYING, self.turn.halted
        return [ship for ship in self.faction.ships if ship.status is flying and ship.number not in halted]

    def mover(self, number: int) -> Ship:
        ship = self.ship(number)
        if ship.status is Status.BOARDING:
            raise Refusal(Why.BOARDER_STAYS, ship=number)
        if ship.status is not Status.FLYING:
            raise Refusal(Why.NOT_IN_FLIGHT, ship=number)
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

    def enemy(self, cell: Cell) -> tuple[int, Ship]:
        """The seat and the ship that an attack on this cell would meet."""
        self.check_cell(cell)
        if not self.enemies & BIT[cell]:
            raise Refusal(Why.NOT_A_TARGET, cell=cell)
        factions = enumerate(self.state.factions)
        return next((seat, ship) for seat, faction in factions for ship in faction.ships if ship.cell == cell)
