"""Alien Destructor: can damage the hull every night."""

from astrolabio.games.retribution.events import Gamble, GeneUsed, Harm
from astrolabio.games.retribution.moves import DamageHull
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.powers.using import exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import GeneOrder, Player
from astrolabio.games.retribution.terms import Gene

DAMAGE = 2
HEAVY_DAMAGE = 3
HEAVY_CHANCE = 1


def order_damage(scene: Scene, player: Player, _: DamageHull) -> None:
    genes.check(scene, player, Gene.DESTROYER)
    genes.place(scene.state.team, GeneOrder(player.seat, Gene.DESTROYER))


def damages(scene: Scene) -> None:
    for player, _ in genes.ordered(scene, Gene.DESTROYER):
        if exert(scene, player):
            scene.tell_team(GeneUsed(player.seat, Gene.DESTROYER))
            heavy = scene.gamble(player.seat, Gamble.HEAVY_DAMAGE, HEAVY_CHANCE)
            ship.damage(scene, HEAVY_DAMAGE if heavy else DAMAGE, Harm.ALIEN)
