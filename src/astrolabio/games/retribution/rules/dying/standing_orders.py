"""What a player leaves said for their death, so that the game never waits for the dying."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import Aim, NameSuccessor
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers import soldier
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import changed
from astrolabio.games.retribution.state import Player


def aim(scene: Scene, player: Player, move: Aim) -> None:
    if move.gun not in soldier.guns(player):
        raise Refusal(Why.NO_SUCH_GUN)
    if move.target is not None:
        checks.foe(scene.state, player, move.target)
    player.aims = changed(player.aims, move.gun, move.target)


def name_successor(scene: Scene, player: Player, move: NameSuccessor) -> None:
    if not player.cards:
        raise Refusal(Why.NO_CARD)
    player.successor = checks.another(scene.board, player, move.target)


def forget(player: Player, dead: int) -> None:
    player.aims = tuple(None if target == dead else target for target in player.aims)
    if player.successor == dead:
        player.successor = None
    if player.heir == dead:
        player.heir = None
