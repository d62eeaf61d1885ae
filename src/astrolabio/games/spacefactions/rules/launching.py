"""Putting a ship or a reserve in flight, and the resource phase that follows."""

from astrolabio.engine import Refusal
from astrolabio.games.spacefactions.content.grid import BIT, Cells, beside, each
from astrolabio.games.spacefactions.events import CardGiven, Launched
from astrolabio.games.spacefactions.moves import GiveCard, Launch
from astrolabio.games.spacefactions.refusals import Why
from astrolabio.games.spacefactions.rules import cards, drafts
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import IN_FLIGHT, Faction, Ship, State, Status, Turn
from astrolabio.games.spacefactions.terms import NOWHERE

DOUBLE_ONE = (1, 1)
FEWEST_IN_FLIGHT = 2


def launch_cells(scene: Scene, ship: Ship) -> Cells:
    """Empty, beside the ship's own mothership (or any, for a reserve), and in no rival's zone."""
    if ship.status in IN_FLIGHT:
        return 0
    is_reserve = ship.cell == NOWHERE and scene.faction.reserves > 0
    around = 0
    for hull in scene.faction.motherships:
        if is_reserve or ship.cell in hull:
            around |= beside(scene.board.hull_cells[hull])
    return around & scene.open


def launches(scene: Scene) -> list[Launch]:
    return [Launch(ship.number, to) for ship in scene.faction.ships for to in each(launch_cells(scene, ship))]


def may_launch(turn: Turn) -> bool:
    """A launch takes the whole turn."""
    return not turn.acted and turn.roll in (None, DOUBLE_ONE)


def can_launch(scene: Scene) -> bool:
    return any(launch_cells(scene, ship) for ship in scene.faction.ships)


def too_few_in_flight(state: State, faction: Faction) -> bool:
    """The forced launch is a house rule. Without it a faction could hide in a mothership that is full."""
    return state.limits.forced_launch and len(faction.in_flight()) < FEWEST_IN_FLIGHT


def must_launch(scene: Scene) -> bool:
    if not may_launch(scene.turn):
        return False
    forced = scene.turn.roll == DOUBLE_ONE or too_few_in_flight(scene.state, scene.faction)
    return forced and can_launch(scene)


def awaiting_card(turn: Turn) -> int | None:
    """The number of the ship that was just launched."""
    return turn.drafts[0].ship if turn.drafts and isinstance(turn.drafts[0], Launched) else None


def launch(scene: Scene, move: Launch) -> None:
    ship = scene.ship(move.ship)
    scene.check_cell(move.to)
    if not may_launch(scene.turn):
        raise Refusal(Why.TURN_UNDER_WAY)
    if ship.status in IN_FLIGHT:
        raise Refusal(Why.ALREADY_LAUNCHED, ship=ship.number)
    is_reserve = ship.status is Status.LOST
    if is_reserve and not scene.faction.reserves:
        raise Refusal(Why.NO_RESERVE, ship=ship.number)
    if not launch_cells(scene, ship) & BIT[move.to]:
        raise Refusal(Why.BAD_LAUNCH_CELL)
    scene.turn.drafts.append(Launched(scene.seat, ship.number, None if is_reserve else ship.cell, move.to))
    scene.faction.reserves -= is_reserve
    ship.status, ship.cell = Status.FLYING, move.to


def give_card(scene: Scene, move: GiveCard) -> None:
    number = awaiting_card(scene.turn)
    if number is None:
        raise Refusal(Why.LAUNCH_FIRST)
    hand = cards.hand(scene.catalog, scene.faction)
    if move.card not in hand:
        raise Refusal(Why.CARD_NOT_IN_HAND, hand=hand)
    cards.give(scene.catalog, scene.faction, scene.ship(number), move.card)
    drafts.commit(scene)
    scene.log.tell(scene.seat, CardGiven(number, move.card))
    scene.state.eventful_round = scene.state.round
