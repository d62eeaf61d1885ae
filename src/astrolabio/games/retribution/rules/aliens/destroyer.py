"""Alien Destructor: can damage the hull every night."""

from astrolabio.games.retribution.events.deeds import Gamble, GeneUsed
from astrolabio.games.retribution.events.public import Harm
from astrolabio.games.retribution.moves import DamageHull
from astrolabio.games.retribution.rules import ship
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.powers import exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import GeneOrder
from astrolabio.games.retribution.terms import Gene

DAMAGE = 2
HEAVY_DAMAGE = 3
HEAVY_CHANCE = 1


def order_damage(scene: Scene, sheet: Sheet, _: DamageHull) -> None:
    genes.check(scene, sheet, Gene.DESTROYER)
    genes.place(scene.state.team, GeneOrder(sheet.seat, Gene.DESTROYER))


def damages(scene: Scene) -> None:
    placed = genes.ordered(scene, Gene.DESTROYER)
    if placed and exert(scene, placed[0]):
        seat = placed[0].seat
        scene.tell_team(GeneUsed(seat, Gene.DESTROYER))
        heavy = scene.gamble(seat, Gamble.HEAVY_DAMAGE, HEAVY_CHANCE)
        ship.damage(scene, HEAVY_DAMAGE if heavy else DAMAGE, Harm.ALIEN)
