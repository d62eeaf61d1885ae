"""The two moves that several powers share: naming a target for the night, and examining a corpse."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import Examine, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.knowledge import learn
from astrolabio.games.retribution.rules.powers import role_undertaker, side_undertaker
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import Power

_NIGHTLY = (Power.SIDE_RADIOLOGIST, Power.ROLE_RADIOLOGIST, Power.PROTECTOR, Power.STOWAWAY)
_UNDERTAKERS = {Power.SIDE_UNDERTAKER: side_undertaker, Power.ROLE_UNDERTAKER: role_undertaker}


def picks_a_target(board: Board, player: Player) -> bool:
    return player.power in _NIGHTLY or (player.power is Power.APPRENTICE and board.day == 0)


def order_target(scene: Scene, player: Player, move: Target) -> None:
    if player.power is None or not picks_a_target(scene.board, player):
        raise Refusal(Why.NIGHT_ZERO_ONLY if player.power is Power.APPRENTICE else Why.NOT_YOUR_POWER)
    checks.by_night(scene.board)
    checks.another(scene.board, player, move.target)
    check_power(player, player.power)
    scene.order(player, target=move.target)


def unexamined(board: Board, player: Player) -> list[int]:
    """The fresh corpses that have something to tell this Enterrador."""
    if player.power not in _UNDERTAKERS:
        return []
    knows = _UNDERTAKERS[player.power].knows
    return [corpse for corpse in board.fresh_corpses() if not knows(player, corpse)]


def examine(scene: Scene, player: Player, move: Examine) -> None:
    if player.power not in _UNDERTAKERS:
        raise Refusal(Why.NOT_YOUR_POWER)
    check_power(player, player.power)
    checks.fresh_corpse(scene.board, move.corpse)
    if move.corpse not in unexamined(scene.board, player):
        raise Refusal(Why.ALREADY_EXAMINED)
    if spend_use(scene, player):
        learn(scene, player, _UNDERTAKERS[player.power].look(scene, move.corpse))
