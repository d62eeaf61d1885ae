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

    __slots__ = ("board", "box", "empty", "enemies", "faction", "foreign", "seat", "slots", "state", "turn")

    def __init__(self, box: Box, state: State, seat: int) -> None:
        self.box = box
        self.board = board = box.board
        self.state = state
        self.turn = state.turn
        self.seat = seat
        self.faction = state.factions[seat]
        ships = hulls = enemies = enemy_hulls = foreign = 0
        for faction in state.factions:
            own_ships = own_hulls = 0
            for ship in faction.ships:
                if ship.cell >= 0:
                    own_ships |= BIT[ship.cell]
            for hull in faction.motherships:
                own_hulls |= board.hull_cells[hull]
            ships |= own_ships
            hulls |= own_hulls
            if faction is not self.faction and not faction.out:
                enemies |= own_ships
                enemy_hulls |= own_hulls
                foreign |= board.zones[faction.side]
        self.empty: Cells = board.cells ^ (ships | hulls)
        # The ships that can be jumped or flanked: neither docked nor boarding.
        self.enemies: Cells = enemies & ~hulls
        # The slots that can be boarded.
        self.slots: Cells = enemy_hulls & ~ships
        # The zones of the rivals who are still playing.
        self.foreign: Cells = foreign

    @property
    def truce(self) -> bool:
        return self.state.round <= self.state.limits.truce_rounds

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
