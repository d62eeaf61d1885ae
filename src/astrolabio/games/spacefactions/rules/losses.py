"""Ships and motherships that fall, and what is left of their faction."""

from astrolabio.engine import Log
from astrolabio.games.spacefactions.board import LARGE
from astrolabio.games.spacefactions.content import Count
from astrolabio.games.spacefactions.events import CardsLost, FactionOut, MothershipLost, Piece, ShipLost
from astrolabio.games.spacefactions.grid import NOWHERE, Hull
from astrolabio.games.spacefactions.rules import cards, points
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.rules.movement import boarders
from astrolabio.games.spacefactions.state import Faction, Ship, Status


def lose_ship(field: Field, owner: int, ship: Ship, scorer: int, log: Log) -> None:
    state, worth = field.state, field.box.count.ship
    log.announce(ShipLost(Piece(owner, ship.number, ship.cell), ship.card, scorer, worth))
    cards.reveal(field.box, state.factions[owner], ship)
    state.factions[scorer].count += worth
    state.eventful_round = state.round
    take_off_board(field, owner, ship, log)


def take_off_board(field: Field, owner: int, ship: Ship, log: Log) -> None:
    if owner == field.turn.seat:
        points.settle(field, ship)
    cards.discard(ship)
    ship.status, ship.cell = Status.LOST, NOWHERE
    _check_out(field, owner, log)


def docked_in(faction: Faction, hull: Hull) -> list[Ship]:
    return [ship for ship in faction.ships if ship.cell in hull]


def prize(count: Count, faction: Faction, hull: Hull) -> int:
    """What a mothership is worth, with the ships docked in it."""
    worth = count.large_mothership if len(hull) == LARGE else count.small_mothership
    return worth + count.ship * len(docked_in(faction, hull))


def lose_mothership(field: Field, owner: int, hull: Hull, log: Log) -> None:
    faction = field.state.factions[owner]
    aboard = boarders(field.state, hull)
    scorer = field.seat if all(seat == field.seat for seat, _ in aboard) else None
    worth = 0 if scorer is None else prize(field.box.count, faction, hull)
    docked = docked_in(faction, hull)
    pieces = tuple(Piece(owner, ship.number, ship.cell) for ship in docked)
    log.announce(MothershipLost(owner, hull, pieces, scorer, worth))
    field.faction.count += worth
    faction.motherships.remove(hull)
    for ship in docked:
        ship.status, ship.cell = Status.LOST, NOWHERE
    for _, ship in aboard:
        ship.status = Status.FLYING
    if not faction.motherships:
        faction.reserves = 0
        for ship in faction.ships:
            cards.discard(ship)
        if faction.in_flight():
            log.announce(CardsLost(owner))
        _check_out(field, owner, log)


def _check_out(field: Field, seat: int, log: Log) -> None:
    faction = field.state.factions[seat]
    if not faction.motherships and not faction.in_flight():
        faction.out = True
        log.announce(FactionOut(seat))
