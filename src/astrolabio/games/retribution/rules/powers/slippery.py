"""Espabilado: can change rooms once a day, in its first half."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import Slip
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Orders, Player
from astrolabio.games.retribution.terms import Power


def check(board: Board, player: Player) -> None:
    check_power(player, Power.SLIPPERY)
    checks.by_day(board)
    if board.past_midday:
        raise Refusal(Why.TOO_LATE)
    if player.slipped_on == board.day:
        raise Refusal(Why.ALREADY_SLIPPED)


def slip(scene: Scene, player: Player, move: Slip) -> None:
    check(scene.board, player)
    checks.unlocked(scene.board, move.room)
    if move.room is player.room:
        raise Refusal(Why.ALREADY_THERE)
    if not spend_use(scene, player):
        return
    player.slipped_on = scene.board.day
    was_away = rooms.is_away(scene.board, player)
    if not rooms.walk(scene, player, move.room):
        return
    scene.order(player, door=None, course=None)
    if was_away or rooms.is_away(scene.board, player):
        player.orders = Orders()
        stances.declare(scene, player.seat, None)
    elif player.orders.stance not in stances.secret_stances(scene.board, player):
        scene.order(player, stance=None)
