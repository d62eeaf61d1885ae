"""Boarding: a step onto an empty slot of an enemy mothership."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.grid import BIT, WITHIN, beside, each, flood
from astrolabio.games.spacefactions.events import Boarded, Effect
from astrolabio.games.spacefactions.moves import BoardSlot
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.losses import lose_mothership
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Ship, State, Status
from astrolabio.games.spacefactions.terms import LARGE, Cell, Hull


def boarders_needed(state: State, hull: Hull) -> int:
    """How many more it takes to bring the mothership down."""
    return (2 if len(hull) == LARGE else 1) - len(state.boarders(hull))


def would_sink(scene: Scene, ship: Ship, hull: Hull) -> bool:
    return cards.card_of(scene.catalog, ship).boarders >= boarders_needed(scene.state, hull)


def boardings(scene: Scene, ship: Ship, steps: int) -> list[BoardSlot]:
    if not scene.slots & WITHIN[ship.cell][steps]:
        return []
    in_reach = beside(flood(BIT[ship.cell], scene.empty, steps - 1))
    return [BoardSlot(ship.number, slot) for slot in each(scene.slots & in_reach)]


def boarding_path(scene: Scene, ship: Ship, slot: Cell) -> tuple[Cell, ...]:
    scene.check_cell(slot)
    if not scene.slots & BIT[slot]:
        raise Refusal(Why.NOT_A_SLOT)
    path = scene.way_to(ship, beside(BIT[slot]))
    if path is None:
        raise Refusal(Why.NO_WAY, cell=slot)
    return (*path, slot)


def board(scene: Scene, move: BoardSlot) -> None:
    ship = scene.attacker(move.ship)
    path = boarding_path(scene, ship, move.slot)
    points.check_steps(scene, ship, len(path) - 1)

    owner, hull = scene.state.mothership_at(move.slot)
    needed, sinks = boarders_needed(scene.state, hull), would_sink(scene, ship, hull)
    drafts.commit_attack(scene, Boarded(scene.seat, ship.number, path, owner), len(path) - 1)
    ship.status = Status.BOARDING
    scene.state.eventful_round = scene.state.round

    if not sinks:
        cards.rule_out(scene.catalog, ship, lambda card: card.boarders >= needed)
        return
    if needed > 1:
        cards.act(scene, scene.seat, ship, Effect.BOARDERS)
    lose_mothership(scene, owner, hull)
