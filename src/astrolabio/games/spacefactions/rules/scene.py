"""What the rules work on during one step."""

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.grid import BIT, Cells, route, waves
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.state import Ship, State, Status
from astrolabio.games.spacefactions.terms import Cell

# Longer than any path on the board.
ANY_DISTANCE = 400


class Scene:
    """The battle from one faction's side: by default, the faction in turn.

    Its sets of cells show the board as it was when the scene was made. After pieces have moved, `of` gives
    a new one. Bots and screens only ask questions, and make a scene with no dice and no log.
    """

    dice: Dice
    log: Log

    def __init__(self, catalog: Catalog, state: State, seat: int | None = None) -> None:
        self.catalog = catalog
        self.board = board = catalog.board
        self.fleet = catalog.fleet
        self.state = state
        self.turn = state.turn
        self.seat = state.turn.seat if seat is None else seat
        self.faction = state.factions[self.seat]
        own_ships = own_hulls = rival_ships = rival_hulls = rival_zones = 0
        for ship in self.faction.ships:
            own_ships |= BIT[ship.cell]
        for hull in self.faction.motherships:
            own_hulls |= board.hull_cells[hull]
        for rival in state.factions:
            if rival is not self.faction and not rival.out:
                rival_zones |= board.zones[rival.side]
                for ship in rival.ships:
                    rival_ships |= BIT[ship.cell]
                for hull in rival.motherships:
                    rival_hulls |= board.hull_cells[hull]
        ships, hulls = own_ships | rival_ships, own_hulls | rival_hulls
        self.rival_ships = rival_ships
        self.foreign = rival_zones
        self.empty = board.cells ^ (ships | hulls)
        # Where a simple move or a launch can go.
        self.open = self.empty & ~rival_zones
        self.own_flying = own_ships & ~hulls
        # The ships that can be jumped or flanked: neither docked nor boarding.
        self.enemies = rival_ships & ~hulls
        # The slots that can be boarded.
        self.slots = rival_hulls & ~ships
        self.truce = state.round <= state.limits.truce_rounds

    def with_dice(self, dice: Dice, log: Log) -> "Scene":
        self.dice, self.log = dice, log
        return self

    def of(self, seat: int) -> "Scene":
        return Scene(self.catalog, self.state, seat).with_dice(self.dice, self.log)

    @property
    def movers(self) -> list[Ship]:
        """The ships that can move and attack."""
        ships, halted = self.faction.ships, self.turn.halted
        return [ship for ship in ships if self.own_flying & BIT[ship.cell] and ship.number not in halted]

    def check_cell(self, cell: Cell) -> None:
        if cell not in self.board.side_of:
            raise Refusal(Why.NO_SUCH_CELL)

    def ship(self, number: int) -> Ship:
        if not 1 <= number <= self.fleet.ships:
            raise Refusal(Why.NO_SUCH_SHIP, last=self.fleet.ships)
        return self.faction.ships[number - 1]

    def mover(self, number: int) -> Ship:
        ship = self.ship(number)
        if ship.status is not Status.FLYING:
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
        """Where 0, 1, 2… steps bring a ship that attacks, and so may enter a rival's zone."""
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
