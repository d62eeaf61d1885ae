"""From the state to what one viewer may know of it, and back."""

from msgspec import convert

from astrolabio.engine import Onlooker, Viewer
from astrolabio.engine.codec import clone
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Faction, Limits, Ship, State, Turn
from astrolabio.games.spacefactions.terms import NOWHERE
from astrolabio.games.spacefactions.view import FactionView, ShipView, TurnView, View


def view(catalog: Catalog, state: State, viewer: Viewer) -> View:
    sees_all = viewer is Onlooker.MASTER or state.outcome is not None
    sees_turn = sees_all or viewer == state.turn.seat
    if state.turn.drafts and not sees_turn:
        state = clone(state)
        drafts.take_all_back(catalog, state)
    return View(
        seat=viewer if isinstance(viewer, int) else None,
        factions=tuple(
            _faction_view(catalog, faction, sees_all or seat == viewer, deploying=not state.round)
            for seat, faction in enumerate(state.factions)
        ),
        round=state.round,
        turn=_turn_view(Scene(catalog, state), sees_turn) if state.round else None,
        first_seat=state.first_seat if state.round else None,
        eventful_round=state.eventful_round,
        last_round=state.limits.last_round,
        quiet_rounds=state.limits.quiet_rounds,
        truce_rounds=state.limits.truce_rounds,
        overdue=state.overdue,
        outcome=state.outcome,
        forced_launch=state.limits.forced_launch,
        centre_scores=state.limits.centre_scores,
        centre_taken=state.centre_taken,
        last_faction_scores=state.limits.last_faction_scores,
        head_start=state.limits.head_start,
    )


def _faction_view(catalog: Catalog, faction: Faction, own: bool, deploying: bool) -> FactionView:
    if deploying and not own and not faction.out:
        faction = Faction.undeployed(faction.side, catalog.fleet, faction.ready)
    return FactionView(
        side=faction.side,
        ships=tuple(_ship_view(ship, own) for ship in faction.ships),
        motherships=tuple(faction.motherships),
        hand=tuple(cards.hand(catalog, faction)) if own else None,
        reserves=faction.reserves,
        count=faction.count,
        ready=faction.ready,
        out=faction.out,
        resigned=faction.resigned,
    )


def _ship_view(ship: Ship, own: bool) -> ShipView:
    cell = None if ship.cell == NOWHERE else ship.cell
    card = ship.card if own or ship.revealed else None
    face_down = ship.card is not None and not ship.revealed
    return ShipView(ship.number, ship.status, cell, card, face_down, ship.shield_spent, ship.ruled_out)


def _turn_view(scene: Scene, own: bool) -> TurnView:
    turn = scene.turn
    hidden = [ship for ship in scene.faction.ships if not (own or ship.revealed)]
    return TurnView(
        number=turn.number,
        seat=turn.seat,
        roll=turn.roll,
        points=points.allowance(scene),
        points_left=points.points_left(scene) - sum(points.given_back(scene, ship) for ship in hidden),
        spent=turn.spent,
        steps=tuple(turn.steps),
        halted=turn.halted,
        attacked=turn.attacked,
        drafts=tuple(turn.drafts),
    )


def known_state(view: View) -> State:
    """The state as far as the view tells it, so that bots and screens can ask the rules about it.

    A ship whose card is hidden has none.
    """
    return State(
        factions=[_known_faction(faction) for faction in view.factions],
        limits=convert(view, Limits, from_attributes=True),
        turn=convert(view.turn, Turn, from_attributes=True) if view.turn else Turn(0, 0),
        round=view.round,
        first_seat=view.first_seat or 0,
        eventful_round=view.eventful_round,
        centre_taken=view.centre_taken,
        overdue=view.overdue,
        outcome=view.outcome,
    )


def _known_faction(seen: FactionView) -> Faction:
    ships, hulls = [_known_ship(ship) for ship in seen.ships], list(seen.motherships)
    return Faction(seen.side, ships, hulls, seen.reserves, seen.count, seen.ready, seen.out, seen.resigned)


def _known_ship(seen: ShipView) -> Ship:
    cell = NOWHERE if seen.cell is None else seen.cell
    revealed = seen.card is not None and not seen.face_down
    return Ship(seen.number, seen.status, cell, seen.card, revealed, seen.shield_spent, seen.ruled_out)
