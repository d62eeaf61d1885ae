"""The only place where the state is filtered for a viewer."""

from copy import copy

from msgspec.structs import asdict

from astrolabio.engine import Onlooker, Viewer
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.rules.aboard import bridge
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.by_hand.rulings import open_matters
from astrolabio.games.retribution.rules.powers import collector
from astrolabio.games.retribution.state import Player, State
from astrolabio.games.retribution.terms import Power, Room
from astrolabio.games.retribution.view import Comrade, Proposal, SeenPlayer, Truth, View


def look(catalog: Catalog, state: State, viewer: Viewer) -> View:
    board = copy(state.board)
    truth = None
    if viewer is Onlooker.MASTER or board.outcome:
        sheets = tuple(_seen(state, player) for player in state.players)
        truth = Truth(sheets, copy(state.team), copy(state.hidden), open_matters(catalog, state))
    waiting = state.waiting
    if board.night and viewer is not Onlooker.MASTER:
        waiting = (viewer,) if isinstance(viewer, int) and viewer in waiting else ()
    if not isinstance(viewer, int):
        return View(board, waiting, truth=truth)
    me = _seen(state, state.players[viewer])
    if viewer not in board.living:
        return View(board, waiting, me, truth=truth)

    companions = state.occupants(me.room)
    on_the_bridge = me.room is Room.BRIDGE and not board.night
    council = [state.players[seat] for seat in companions] if on_the_bridge or is_away(board, me) else []
    council += bridge.fallen_officers(state) if on_the_bridge else []
    in_team = viewer in state.team.members
    return View(
        board,
        waiting,
        me,
        companions,
        council=tuple(map(_proposal, council)),
        team=copy(state.team) if in_team else None,
        comrades=tuple(_comrade(state.players[seat]) for seat in state.team.members) if in_team else (),
        personnel=state.hidden.personnel if me.power is Power.PERSONNEL_CHIEF else (),
        remains=collector.within_reach(state) if me.power is Power.COLLECTOR else (),
        truth=truth,
    )


def _proposal(player: Player) -> Proposal:
    orders = player.orders
    return Proposal(player.seat, orders.door, orders.course, orders.plan, orders.corpse)


def _comrade(player: Player) -> Comrade:
    return Comrade(player.seat, player.role, player.strain, player.genes)


def _seen(state: State, player: Player) -> SeenPlayer:
    return SeenPlayer(**asdict(player), roommates=state.roommates(player))
