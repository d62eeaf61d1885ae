"""What a player leaves said for their death, so that the game never waits for the dying."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import Aim, NameSuccessor
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.roles import soldier
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.tuples import changed


def aim(scene: Scene, sheet: Sheet, move: Aim) -> None:
    if move.gun not in soldier.guns(sheet):
        raise Refusal(Why.NO_SUCH_GUN)
    if move.target is not None:
        checks.foe(scene.state, sheet, move.target)
    sheet.aims = changed(sheet.aims, move.gun, move.target)


def name_successor(scene: Scene, sheet: Sheet, move: NameSuccessor) -> None:
    if not sheet.cards:
        raise Refusal(Why.NO_CARD)
    sheet.successor = checks.another(scene.board, sheet, move.target)


def forget(sheet: Sheet, dead: int) -> None:
    if dead in sheet.aims:
        sheet.aims = tuple(None if target == dead else target for target in sheet.aims)
    if sheet.successor == dead:
        sheet.successor = None
    if sheet.heir == dead:
        sheet.heir = None
