"""The day's votes, powers and choices."""

from astrolabio.games.retribution.board import Board, Incident
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.moves import (
    AnyMove,
    Audit,
    Bid,
    OrderKind,
    Pledge,
    Search,
    Slip,
    TakeStance,
    Twist,
    Vote,
    VoteCourse,
    VoteDoor,
)
from astrolabio.games.retribution.rules import bridge, missions, rooms, stances
from astrolabio.games.retribution.rules.choices.menus import WITHDRAW, each, passes
from astrolabio.games.retribution.rules.roles import accountant, lucky, slippery
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import IncidentKind, Role, Room, Side, Stance

_MOST_PLEDGED = 8
# Named once, since reading an enum's member is slow and these are read on every move.
_UNVOTE, _SLEEP, _BRIDGE, _DANGER = WITHDRAW[OrderKind.VOTE], Stance.SLEEP, Room.BRIDGE, IncidentKind.DANGER
_ACT_BY_DAY = frozenset({Role.ACCOUNTANT, Role.SLIPPERY, Role.LUCKY})


def add(found: list[AnyMove], state: State, content: Content, sheet: Sheet) -> None:
    board, orders = state.board, sheet.orders
    if board.votes[sheet.seat] is not None:
        found.append(_UNVOTE)
    elif board.declared(sheet.seat) is not _SLEEP:
        found += each(Vote, board.living)
    if sheet.room is _BRIDGE:
        found += () if orders.door else each(VoteDoor, bridge.doors(board, content))
        found += () if orders.course else each(VoteCourse, board.offers)
        found += [WITHDRAW[OrderKind.BRIDGE]] if orders.door or orders.course else ()
    away = rooms.is_away(board, sheet)
    if away:
        found += [WITHDRAW[OrderKind.PLAN]] if orders.plan else missions.plans(board)
    elif board.incident:
        _add_incident(found, board, board.incident, sheet)
    if orders.stance:
        found.append(WITHDRAW[OrderKind.STANCE])
    elif away or board.incident:
        found += each(TakeStance, stances.secret_stances(board, sheet))
    if sheet.role in _ACT_BY_DAY:
        _add_powers(found, board, sheet)


def _add_incident(found: list[AnyMove], board: Board, incident: Incident, sheet: Sheet) -> None:
    orders = sheet.orders
    if incident.declared[sheet.seat]:
        found.append(WITHDRAW[OrderKind.DECLARATION])
    else:
        found += each(TakeStance, stances.open_stances(board, sheet))
    if orders.pledge is not None:
        found.append(WITHDRAW[OrderKind.PLEDGE])
    elif incident.kind in stances.TAKES_PIECES:
        found += each(Pledge, tuple(range(1, min(sheet.pieces, _MOST_PLEDGED) + 1)))
    if incident.kind is _DANGER:
        found += [WITHDRAW[OrderKind.SEARCH]] if orders.search else each(Search, tuple(Room))
    if orders.bids:
        found.append(WITHDRAW[OrderKind.BIDS])
    elif incident.lots and sheet.pieces:
        lots = range(len(incident.lots))
        for pieces in sorted({1, sheet.pieces}):
            found += [Bid(tuple(pieces * (lot == wanted) for lot in lots)) for wanted in lots]


def _add_powers(found: list[AnyMove], board: Board, sheet: Sheet) -> None:
    if sheet.orders.audit:
        found.append(WITHDRAW[OrderKind.AUDIT])
    elif sheet.role is Role.ACCOUNTANT and accountant.CARD.usable(sheet):
        found.append(Audit())
    elif sheet.role is Role.SLIPPERY and passes(slippery.check, board, sheet):
        found += [Slip(room) for room in rooms.open_rooms(board.locked) if room is not sheet.room]
    elif sheet.role is Role.LUCKY and passes(lucky.check, board, sheet):
        found += each(Twist, tuple(Side))
