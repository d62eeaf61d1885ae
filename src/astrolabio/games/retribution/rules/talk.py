"""Who can speak where, and the set phrases."""

from itertools import takewhile

from astrolabio.engine import THREAD, Channel, Refusal
from astrolabio.games.retribution.events import Claimed
from astrolabio.games.retribution.moves import Claim
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player, State, Statement
from astrolabio.games.retribution.terms import Assertion, Room

CLAIMS_A_DAY = 10
ABOUT_THE_LIVING = (Assertion.SUSPECT, Assertion.TRUST)


def channels(state: State, seat: int) -> list[Channel]:
    board, player = state.board, state.players[seat]
    if seat not in board.living:
        return [Channel("dead", tuple(sorted(death.seat for death in board.deaths)))]
    found = [Channel(THREAD)] if board.thread_open else []
    away = is_away(board, player)
    if away or (player.room and (board.night or player.room is Room.BRIDGE)):
        found.append(Channel("away" if away else f"room:{player.room}", state.occupants(player.room)))
        found += [_aside(seat, other) for other in state.roommates(player)]
    if seat in state.team.members:
        found.append(Channel("xeno", state.living_team()))
    return found


def _aside(seat: int, other: int) -> Channel:
    """Whoever may write in a room may write to one person in it, alone (R25)."""
    first, second = sorted((seat, other))
    return Channel(f"aside:{first}-{second}", (first, second), folded=True)


def claims_left(board: Board, seat: int) -> int:
    today = takewhile(lambda said: said.day == board.day, reversed(board.statements))
    return CLAIMS_A_DAY - sum(said.speaker == seat for said in today)


def claim(scene: Scene, player: Player, move: Claim) -> None:
    board = scene.board
    if not board.thread_open:
        raise Refusal(Why.THREAD_CLOSED)
    if not 0 <= move.subject < board.seats or (move.assertion is Assertion.ROLE) != (move.role is not None):
        raise Refusal(Why.BAD_CLAIM)
    if move.role is not None:
        checks.in_play(board, move.role)
    elif move.assertion in ABOUT_THE_LIVING:
        checks.another(board, player, move.subject)
    elif move.subject == player.seat:
        raise Refusal(Why.NOT_YOURSELF)
    if not claims_left(board, player.seat):
        raise Refusal(Why.TOO_MANY_CLAIMS, most=CLAIMS_A_DAY)
    board.statements += (Statement(board.day, player.seat, move.assertion, move.subject, move.role),)
    scene.log.announce(Claimed(player.seat, move.assertion, move.subject, move.role, move.posted))
