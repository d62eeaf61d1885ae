"""The checks that many moves share."""

from collections.abc import Callable
from typing import ParamSpec

from astrolabio.engine import Refusal
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.state import Board, Player, State
from astrolabio.games.retribution.terms import Item, RoleId, Room

P = ParamSpec("P")


def passes(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True


def by_day(board: Board) -> None:
    if board.night:
        raise Refusal(Why.DAY_ONLY)


def by_night(board: Board) -> None:
    if not board.night:
        raise Refusal(Why.NIGHT_ONLY)


def alive(board: Board, target: int | None) -> int:
    if target is None or target not in board.living:
        raise Refusal(Why.NOT_LIVING)
    return target


def another(board: Board, player: Player, target: int | None) -> int:
    if target == player.seat:
        raise Refusal(Why.NOT_YOURSELF)
    return alive(board, target)


def foe(state: State, player: Player, target: int) -> None:
    another(state.board, player, target)
    if state.allied(player.seat, target):
        raise Refusal(Why.TEAMMATE)


def in_play(board: Board, role: RoleId) -> None:
    if role not in board.roles:
        raise Refusal(Why.NOT_IN_PLAY, role=role)


def unlocked(board: Board, room: Room) -> None:
    if room in board.locked:
        raise Refusal(Why.ROOM_LOCKED, room=room)


def in_room(player: Player, room: Room) -> None:
    if player.room is not room:
        raise Refusal(Why.NOT_IN_ROOM, room=room)


def holds(player: Player, item: Item) -> None:
    if item not in player.items:
        raise Refusal(Why.NOT_HELD, item=item)


def has_pieces(player: Player, pieces: int) -> None:
    if pieces < 0:
        raise Refusal(Why.BAD_AMOUNT)
    if pieces > player.pieces:
        raise Refusal(Why.TOO_FEW_PIECES, needed=pieces, held=player.pieces)


def fresh_corpse(board: Board, corpse: int) -> None:
    if corpse not in board.fresh_corpses():
        raise Refusal(Why.NO_FRESH_CORPSE)
