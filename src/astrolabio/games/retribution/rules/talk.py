"""Who can speak where, and the set phrases."""

from astrolabio.engine import THREAD, Channel, Refusal
from astrolabio.games.retribution.board import Board, Statement
from astrolabio.games.retribution.events.public import Claimed
from astrolabio.games.retribution.moves import Claim
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.rooms import is_away
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.terms import Assertion, Room

CLAIMS_A_DAY = 10
ABOUT_THE_LIVING = (Assertion.SUSPECT, Assertion.TRUST)


def channels(state: State, seat: int) -> list[Channel]:
    board, sheet = state.board, state.sheets[seat]
    if seat not in board.living:
        return [Channel("dead", tuple(sorted(death.seat for death in board.deaths)))]
    found = [Channel(THREAD)] if board.thread_open else []
    if is_away(board, sheet):
        found.append(Channel("away", state.occupants(Room.HANGAR)))
    elif sheet.room and (board.night or sheet.room is Room.BRIDGE):
        found.append(Channel(f"room:{sheet.room}", state.occupants(sheet.room)))
    if seat in state.team.members:
        found.append(Channel("xeno", state.living_team()))
    return found


def claims_left(board: Board, seat: int) -> int:
    made = 0
    for said in reversed(board.statements):
        if said.day != board.day:
            break
        made += said.speaker == seat
    return CLAIMS_A_DAY - made


def claim(scene: Scene, sheet: Sheet, move: Claim) -> None:
    board = scene.board
    if not board.thread_open:
        raise Refusal(Why.THREAD_CLOSED)
    if not 0 <= move.subject < board.seats or (move.assertion is Assertion.ROLE) != (move.role is not None):
        raise Refusal(Why.BAD_CLAIM)
    if move.role is not None:
        checks.in_play(board, move.role)
    elif move.assertion in ABOUT_THE_LIVING:
        checks.another(board, sheet, move.subject)
    elif move.subject == sheet.seat:
        raise Refusal(Why.NOT_YOURSELF)
    if not claims_left(board, sheet.seat):
        raise Refusal(Why.TOO_MANY_CLAIMS, most=CLAIMS_A_DAY)
    board.statements += (Statement(board.day, sheet.seat, move.assertion, move.subject, move.role),)
    scene.log.announce(Claimed(sheet.seat, move.assertion, move.subject, move.role))
