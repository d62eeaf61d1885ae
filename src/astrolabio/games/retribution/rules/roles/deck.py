"""Every role's card, and the moves that several roles share."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.moves import Examine, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.roles import (
    accountant,
    apprentice,
    captain,
    collector,
    dismantler,
    early_bird,
    lucky,
    mechanic,
    medic,
    personnel_chief,
    protector,
    role_radiologist,
    role_undertaker,
    side_radiologist,
    side_undertaker,
    slippery,
    soldier,
    stowaway,
    tinkerer,
    traitor,
)
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Role

CARDS = {
    card.role: card
    for card in (
        captain.CARD, personnel_chief.CARD, side_radiologist.CARD, protector.CARD, soldier.CARD,
        tinkerer.CARD, medic.CARD, mechanic.CARD, accountant.CARD, role_radiologist.CARD,
        apprentice.CARD, side_undertaker.CARD, role_undertaker.CARD, early_bird.CARD, slippery.CARD,
        stowaway.CARD, lucky.CARD, collector.CARD, traitor.CARD, dismantler.CARD,
    )
}  # fmt: skip

NIGHTLY = frozenset({Role.SIDE_RADIOLOGIST, Role.ROLE_RADIOLOGIST, Role.PROTECTOR, Role.STOWAWAY})
_UNDERTAKERS = {
    Role.SIDE_UNDERTAKER: (side_undertaker.knows, side_undertaker.examine),
    Role.ROLE_UNDERTAKER: (role_undertaker.knows, role_undertaker.examine),
}


def picks_a_target(board: Board, sheet: Sheet) -> bool:
    return sheet.role in NIGHTLY or (sheet.role is Role.APPRENTICE and board.day == 0)


def order_target(scene: Scene, sheet: Sheet, move: Target) -> None:
    if not picks_a_target(scene.board, sheet):
        raise Refusal(Why.NIGHT_ZERO_ONLY if sheet.role is Role.APPRENTICE else Why.NOT_YOUR_POWER)
    checks.by_night(scene.board)
    checks.another(scene.board, sheet, move.target)
    CARDS[sheet.role].check(sheet)
    scene.order(sheet, target=move.target)


def unexamined(board: Board, sheet: Sheet) -> list[int]:
    """The fresh corpses that have something to tell this Enterrador."""
    if sheet.role not in _UNDERTAKERS:
        return []
    knows, _ = _UNDERTAKERS[sheet.role]
    return [corpse for corpse in board.fresh_corpses() if not knows(sheet, corpse)]


def examine(scene: Scene, sheet: Sheet, move: Examine) -> None:
    if sheet.role not in _UNDERTAKERS:
        raise Refusal(Why.NOT_YOUR_POWER)
    knows, look = _UNDERTAKERS[sheet.role]
    CARDS[sheet.role].check(sheet)
    checks.fresh_corpse(scene.board, move.corpse)
    if knows(sheet, move.corpse):
        raise Refusal(Why.ALREADY_EXAMINED)
    look(scene, sheet, move.corpse)
