"""The checks that many moves share."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import Item, Role, Room

MOST_ITEMS = 2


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


def another(board: Board, sheet: Sheet, target: int | None) -> int:
    if target == sheet.seat:
        raise Refusal(Why.NOT_YOURSELF)
    return alive(board, target)


def foe(state: State, sheet: Sheet, target: int) -> None:
    another(state.board, sheet, target)
    if state.allied(sheet.seat, target):
        raise Refusal(Why.TEAMMATE)


def in_play(board: Board, role: Role) -> None:
    if role not in board.roles:
        raise Refusal(Why.NOT_IN_PLAY, role=role)


def unlocked(board: Board, room: Room) -> None:
    if room in board.locked:
        raise Refusal(Why.ROOM_LOCKED, room=room)


def in_room(sheet: Sheet, room: Room) -> None:
    if sheet.room is not room:
        raise Refusal(Why.NOT_IN_ROOM, room=room)


def holds(sheet: Sheet, item: Item) -> None:
    if item not in sheet.items:
        raise Refusal(Why.NOT_HELD, item=item)


def has_pieces(sheet: Sheet, pieces: int) -> None:
    if pieces < 0:
        raise Refusal(Why.BAD_AMOUNT)
    if pieces > sheet.pieces:
        raise Refusal(Why.TOO_FEW_PIECES, needed=pieces, held=sheet.pieces)


def free_hand(sheet: Sheet) -> None:
    if len(sheet.items) >= MOST_ITEMS:
        raise Refusal(Why.HANDS_FULL)


def fresh_corpse(board: Board, corpse: int) -> None:
    if corpse not in board.fresh_corpses():
        raise Refusal(Why.NO_FRESH_CORPSE)
