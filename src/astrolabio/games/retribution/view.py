"""All that one viewer may know. This is the only place where the state is filtered."""

from copy import copy

from msgspec import Struct

from astrolabio.engine import Onlooker, Viewer
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.rules.roles import collector
from astrolabio.games.retribution.rules.rooms import is_away
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import Hidden, Remains, State, Team
from astrolabio.games.retribution.terms import Destination, Door, Gene, Plan, Role, Room


class Comrade(Struct, frozen=True):
    seat: int
    role: Role
    strain: Gene | None
    genes: tuple[Gene, ...]


class Proposal(Struct, frozen=True):
    """How somebody on the same Bridge or away team is voting."""

    seat: int
    door: Door | None
    course: Destination | None
    plan: Plan | None
    corpse: int | None


class Truth(Struct, frozen=True):
    sheets: tuple[Sheet, ...]
    team: Team
    hidden: Hidden


class View(Struct, frozen=True):
    board: Board
    # Who has yet to say "ready". At night, a seat sees only itself here.
    waiting: tuple[int, ...] = ()
    me: Sheet | None = None
    # Everybody in my room, me included.
    companions: tuple[int, ...] = ()
    council: tuple[Proposal, ...] = ()
    team: Team | None = None
    comrades: tuple[Comrade, ...] = ()
    # For the Jefe de Personal.
    personnel: tuple[int, ...] = ()
    # For the Recolector.
    remains: tuple[Remains, ...] = ()
    # For the máster, and for everybody once the game is over.
    truth: Truth | None = None


def look(state: State, viewer: Viewer) -> View:
    board = copy(state.board)
    truth = None
    if viewer is Onlooker.MASTER or board.outcome:
        truth = Truth(tuple(map(copy, state.sheets)), copy(state.team), copy(state.hidden))
    waiting = state.waiting
    if board.night and viewer is not Onlooker.MASTER:
        waiting = (viewer,) if isinstance(viewer, int) and viewer in waiting else ()
    if not isinstance(viewer, int):
        return View(board, waiting, truth=truth)
    me = copy(state.sheets[viewer])
    if viewer not in board.living:
        return View(board, waiting, me, truth=truth)

    companions = state.occupants(me.room)
    in_council = is_away(board, me) or (me.room is Room.BRIDGE and not board.night)
    in_team = viewer in state.team.members
    return View(
        board,
        waiting,
        me,
        companions,
        council=tuple(_proposal(state.sheets[seat]) for seat in companions) if in_council else (),
        team=copy(state.team) if in_team else None,
        comrades=tuple(_comrade(state.sheets[seat]) for seat in state.team.members) if in_team else (),
        personnel=state.hidden.personnel if me.role is Role.PERSONNEL_CHIEF else (),
        remains=collector.within_reach(state) if me.role is Role.COLLECTOR else (),
        truth=truth,
    )


def _proposal(sheet: Sheet) -> Proposal:
    orders = sheet.orders
    return Proposal(sheet.seat, orders.door, orders.course, orders.plan, orders.corpse)


def _comrade(sheet: Sheet) -> Comrade:
    return Comrade(sheet.seat, sheet.role, sheet.strain, sheet.genes)
