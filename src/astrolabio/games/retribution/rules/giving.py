"""Gifts: within a room, or within the Xeno Team from anywhere."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.goods import Gave, GiftReturned
from astrolabio.games.retribution.moves import GiveCard, GiveItem, GivePieces
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.inventory import has_room, remove_item
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import State


def within_reach(state: State, sheet: Sheet) -> tuple[int, ...]:
    if sheet.seat not in state.team.members:
        return sheet.roommates
    return tuple(sorted({*sheet.roommates, *state.living_team()} - {sheet.seat}))


def _receiver(scene: Scene, sheet: Sheet, to: int) -> Sheet:
    checks.another(scene.board, sheet, to)
    if to not in within_reach(scene.state, sheet):
        raise Refusal(Why.OUT_OF_REACH, seat=to)
    return scene.sheets[to]


def give_item(scene: Scene, sheet: Sheet, move: GiveItem) -> None:
    checks.holds(sheet, move.item)
    receiver = _receiver(scene, sheet, move.to)
    both = (sheet.seat, move.to)
    if has_room(receiver):
        remove_item(sheet, move.item)
        receiver.items += (move.item,)
        scene.log.tell(both, Gave(sheet.seat, move.to, move.item))
    else:
        scene.log.tell(both, GiftReturned(sheet.seat, move.to, move.item))


def give_pieces(scene: Scene, sheet: Sheet, move: GivePieces) -> None:
    if move.pieces < 1:
        raise Refusal(Why.BAD_AMOUNT)
    checks.has_pieces(sheet, move.pieces)
    _receiver(scene, sheet, move.to).pieces += move.pieces
    sheet.pieces -= move.pieces
    scene.log.tell((sheet.seat, move.to), Gave(sheet.seat, move.to, pieces=move.pieces))


def give_card(scene: Scene, sheet: Sheet, move: GiveCard) -> None:
    if not sheet.cards:
        raise Refusal(Why.NO_CARD)
    _receiver(scene, sheet, move.to).cards += 1
    sheet.cards -= 1
    scene.log.tell((sheet.seat, move.to), Gave(sheet.seat, move.to))
