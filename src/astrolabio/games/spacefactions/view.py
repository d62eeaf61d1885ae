"""All that one viewer may know."""

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine import Onlooker, Outcome, Viewer
from astrolabio.engine.codec import clone
from astrolabio.games.spacefactions.content import Box
from astrolabio.games.spacefactions.events import Draft
from astrolabio.games.spacefactions.grid import NOWHERE, Cell, Hull
from astrolabio.games.spacefactions.rules import cards, drafts, points
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.state import Faction, Limits, Ship, State, Status, Turn


class ShipView(Struct, frozen=True):
    number: int
    status: Status
    cell: Cell | None
    # None if it has no card, or if the viewer may not see it.
    card: str | None
    face_down: bool
    shield_spent: bool
    # Cards that everybody can tell it does not carry.
    ruled_out: tuple[str, ...]


class FactionView(Struct, frozen=True):
    side: int
    ships: tuple[ShipView, ...]
    motherships: tuple[Hull, ...]
    # None if the viewer may not see it.
    hand: tuple[str, ...] | None
    reserves: int
    count: int
    ready: bool
    out: bool
    resigned: bool


class TurnView(Struct, frozen=True):
    number: int
    seat: int
    roll: tuple[int, int] | None
    points: int
    # With the free steps that the viewer knows of given back.
    points_left: int
    spent: int
    steps: tuple[int, ...]
    halted: tuple[int, ...]
    attacked: bool
    # What the viewer has done this turn and can still take back.
    drafts: tuple[Draft, ...]


class View(Struct, frozen=True):
    seat: int | None
    factions: tuple[FactionView, ...]
    # 0, with no turn and no first seat, during deployment.
    round: int
    turn: TurnView | None
    first_seat: int | None
    eventful_round: int
    last_round: int
    quiet_rounds: int
    truce_rounds: int
    overdue: bool
    outcome: Outcome | None


def view(box: Box, state: State, viewer: Viewer) -> View:
    sees_all = viewer is Onlooker.MASTER or state.outcome is not None
    if state.turn.drafts and not sees_all and viewer != state.turn.seat:
        state = clone(state)
        drafts.take_all_back(state)
    factions = [
        faction if sees_all or seat == viewer else _from_outside(faction, deploying=not state.round)
        for seat, faction in enumerate(state.factions)
    ]
    known = State(factions, state.limits, state.turn)
    return View(
        seat=viewer if isinstance(viewer, int) else None,
        factions=tuple(
            _faction_view(box, faction, real) for faction, real in zip(factions, state.factions, strict=True)
        ),
        round=state.round,
        turn=_turn_view(Field(box, known, state.turn.seat)) if state.round else None,
        first_seat=state.first_seat if state.round else None,
        eventful_round=state.eventful_round,
        last_round=state.limits.last_round,
        quiet_rounds=state.limits.quiet_rounds,
        truce_rounds=state.limits.truce_rounds,
        overdue=state.overdue,
        outcome=state.outcome,
    )


def _from_outside(faction: Faction, deploying: bool) -> Faction:
    if deploying and not faction.out:
        return Faction(faction.side, ready=faction.ready)
    ships = [
        ship if ship.revealed or ship.card is None else replace(ship, card=None) for ship in faction.ships
    ]
    return replace(faction, ships=ships)


def _faction_view(box: Box, known: Faction, real: Faction) -> FactionView:
    return FactionView(
        side=known.side,
        ships=tuple(
            ShipView(
                number=ship.number,
                status=ship.status,
                cell=None if ship.cell == NOWHERE else ship.cell,
                card=ship.card,
                face_down=real_ship.card is not None and not ship.revealed,
                shield_spent=ship.shield_spent,
                ruled_out=ship.ruled_out,
            )
            for ship, real_ship in zip(known.ships, real.ships, strict=True)
        ),
        motherships=tuple(known.motherships),
        hand=tuple(cards.hand(box, real)) if known is real else None,
        reserves=known.reserves,
        count=known.count,
        ready=known.ready,
        out=known.out,
        resigned=known.resigned,
    )


def _turn_view(field: Field) -> TurnView:
    turn = field.turn
    return TurnView(
        number=turn.number,
        seat=turn.seat,
        roll=turn.roll,
        points=turn.points,
        points_left=points.points_left(field),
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
    turn = Turn(0, 0)
    if (seen := view.turn) is not None:
        turn = Turn(seen.number, seen.seat, seen.roll, seen.spent, list(seen.steps), seen.halted)
        turn.attacked, turn.drafts = seen.attacked, list(seen.drafts)
    return State(
        factions=[_known_faction(faction) for faction in view.factions],
        limits=Limits(view.last_round, view.quiet_rounds, view.truce_rounds),
        turn=turn,
        round=view.round,
        first_seat=view.first_seat or 0,
        eventful_round=view.eventful_round,
        overdue=view.overdue,
        outcome=view.outcome,
    )


def _known_faction(seen: FactionView) -> Faction:
    ships = [
        Ship(
            number=ship.number,
            status=ship.status,
            cell=NOWHERE if ship.cell is None else ship.cell,
            card=ship.card,
            revealed=ship.card is not None and not ship.face_down,
            shield_spent=ship.shield_spent,
            ruled_out=ship.ruled_out,
        )
        for ship in seen.ships
    ]
    return Faction(
        seen.side,
        ships,
        list(seen.motherships),
        seen.reserves,
        seen.count,
        seen.ready,
        seen.out,
        seen.resigned,
    )
