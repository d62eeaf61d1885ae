"""Espabilado: can change rooms once a day, in its first half."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.moves import Slip
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, rooms, stances
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Orders, Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, Role

CARD = Card(Role.SLIPPERY, free_uses=1, price=QUARTER_VOTE)


def check(board: Board, sheet: Sheet) -> None:
    CARD.check(sheet)
    checks.by_day(board)
    if board.past_midday:
        raise Refusal(Why.TOO_LATE)
    if sheet.slipped_on == board.day:
        raise Refusal(Why.ALREADY_SLIPPED)


def slip(scene: Scene, sheet: Sheet, move: Slip) -> None:
    check(scene.board, sheet)
    checks.unlocked(scene.board, move.room)
    if move.room is sheet.room:
        raise Refusal(Why.ALREADY_THERE)
    if not CARD.use(scene, sheet):
        return
    sheet.slipped_on = scene.board.day
    was_away = rooms.is_away(scene.board, sheet)
    if not rooms.walk(scene, sheet, move.room):
        return
    scene.order(sheet, door=None, course=None)
    if was_away or rooms.is_away(scene.board, sheet):
        sheet.orders = Orders()
        stances.declare(scene, sheet.seat, None)
    elif sheet.orders.stance not in stances.secret_stances(scene.board, sheet):
        scene.order(sheet, stance=None)
