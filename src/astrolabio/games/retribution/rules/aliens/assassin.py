"""Alien Asesino: starts with a Bláster and crafts them cheaply. Disparo kills with one, for no vote."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.deeds import Attacked, Obstacle, Weapon
from astrolabio.games.retribution.moves import Shoot
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.inventory import remove_item
from astrolabio.games.retribution.rules.powers import exert, fail
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import GeneOrder
from astrolabio.games.retribution.terms import Cause, Gene, Item

BLASTER_PRICE = 4


def order_shot(scene: Scene, sheet: Sheet, move: Shoot) -> None:
    team = scene.state.team
    genes.check(scene, sheet, Gene.ASSASSIN)
    checks.holds(sheet, Item.BLASTER)
    checks.foe(scene.state, sheet, move.target)
    if team.kill and team.kill.killer == sheet.seat:
        raise Refusal(Why.KILL_OR_SHOOT)
    genes.place(team, GeneOrder(sheet.seat, Gene.ASSASSIN, move.target))


def shoots(scene: Scene) -> None:
    placed = genes.ordered(scene, Gene.ASSASSIN)
    if placed is None:
        return
    sheet, order = placed
    if Item.BLASTER not in sheet.items:
        fail(scene, sheet, Obstacle.NO_BLASTER)
    elif order.target is None or order.target not in scene.board.living:
        fail(scene, sheet, Obstacle.TARGET_DEAD)
    elif scene.state.allied(sheet.seat, order.target):
        fail(scene, sheet, Obstacle.TEAMMATE)
    elif exert(scene, sheet):
        remove_item(sheet, Item.BLASTER)
        scene.tell_team(Attacked(sheet.seat, order.target, Weapon.DISPARO))
        scene.attack(order.target, Cause.SHOT)
