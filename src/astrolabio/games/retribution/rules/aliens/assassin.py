"""Alien Asesino: starts with a Bláster and crafts them cheaply. Disparo kills with one, for no vote."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Attacked, Obstacle, Weapon
from astrolabio.games.retribution.moves import Shoot
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.goods.inventory import remove_item
from astrolabio.games.retribution.rules.powers.using import exert, fail
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import GeneOrder, Player
from astrolabio.games.retribution.terms import Cause, Gene, Item


def blaster_price(usual: int) -> int:
    return max(1, usual - 1)


def order_shot(scene: Scene, player: Player, move: Shoot) -> None:
    team = scene.state.team
    genes.check(scene, player, Gene.ASSASSIN)
    checks.holds(player, Item.BLASTER)
    checks.foe(scene.state, player, move.target)
    if team.kill and team.kill.killer == player.seat:
        raise Refusal(Why.KILL_OR_SHOOT)
    genes.place(team, GeneOrder(player.seat, Gene.ASSASSIN, move.target))


def shoots(scene: Scene) -> None:
    for player, order in genes.ordered(scene, Gene.ASSASSIN):
        if Item.BLASTER not in player.items:
            fail(scene, player, Obstacle.NO_BLASTER)
        elif order.target is None or order.target not in scene.board.living:
            fail(scene, player, Obstacle.TARGET_DEAD)
        elif scene.state.allied(player.seat, order.target):
            fail(scene, player, Obstacle.TEAMMATE)
        elif exert(scene, player):
            remove_item(player, Item.BLASTER)
            scene.tell_team(Attacked(player.seat, order.target, Weapon.DISPARO))
            scene.attack(order.target, Cause.SHOT)
