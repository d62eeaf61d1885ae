"""Ships and motherships that fall, and what is left of their faction."""

from astrolabio.games.spacefactions.content.types import Count
from astrolabio.games.spacefactions.events import (
    CardsLost,
    Effect,
    FactionOut,
    MothershipLost,
    Piece,
    ShipLost,
)
from astrolabio.games.spacefactions.rules import cards, points
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Faction, Ship, Status
from astrolabio.games.spacefactions.terms import LARGE, NOWHERE, Hull


def shoot_down(scene: Scene, attacker: Ship, owner: int, target: Ship) -> None:
    """By a ship of the faction in turn."""
    bounty = cards.card_of(scene.catalog, attacker).bounty
    if not cards.card_of(scene.catalog, target).decoy:
        if bounty and not attacker.revealed:
            cards.act(scene, scene.seat, attacker, Effect.BOUNTY)
        cards.rule_out(scene.catalog, attacker, lambda card: card.bounty > 0)
    lose_ship(scene, owner, target, scene.seat, bounty)


def lose_ship(scene: Scene, owner: int, ship: Ship, scorer: int, bounty: int = 0) -> None:
    state, worth = scene.state, scene.catalog.count.ship + bounty
    if cards.card_of(scene.catalog, ship).decoy:
        cards.act(scene, owner, ship, Effect.DECOY)
        worth = 0
    scene.log.announce(ShipLost(Piece(owner, ship.number, ship.cell), ship.card, scorer, worth))
    cards.reveal(scene.catalog, state.factions[owner], ship)
    state.factions[scorer].count += worth
    state.eventful_round = state.round
    take_off_board(scene, owner, ship)


def take_off_board(scene: Scene, owner: int, ship: Ship) -> None:
    if owner == scene.turn.seat:
        points.settle(scene, ship)
    cards.discard(ship)
    ship.status, ship.cell = Status.LOST, NOWHERE
    _check_out(scene, owner)


def is_shared(scene: Scene, hull: Hull) -> bool:
    """Whether another faction has a boarder in it."""
    return any(seat != scene.seat for seat, _ in scene.state.boarders(hull))


def prize(count: Count, faction: Faction, hull: Hull, shared: bool = False) -> int:
    """The docked ships always score. The mothership does too, unless different factions boarded it."""
    worth = count.large_mothership if len(hull) == LARGE else count.small_mothership
    return count.ship * len(faction.docked_in(hull)) + (0 if shared else worth)


def lose_mothership(scene: Scene, owner: int, hull: Hull) -> None:
    """To the faction in turn, which boarded it last."""
    faction = scene.state.factions[owner]
    aboard, docked, shared = scene.state.boarders(hull), faction.docked_in(hull), is_shared(scene, hull)
    worth = prize(scene.catalog.count, faction, hull, shared)
    scorer = None if shared and not worth else scene.seat
    pieces = tuple(Piece(owner, ship.number, ship.cell) for ship in docked)
    scene.log.announce(MothershipLost(owner, hull, pieces, scorer, worth, shared))
    scene.faction.count += worth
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
            scene.log.announce(CardsLost(owner))
        _check_out(scene, owner)


def _check_out(scene: Scene, seat: int) -> None:
    faction = scene.state.factions[seat]
    if not faction.motherships and not faction.in_flight():
        faction.out = True
        scene.log.announce(FactionOut(seat))
