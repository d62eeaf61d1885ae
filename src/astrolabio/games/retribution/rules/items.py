"""Using an item, which takes effect at once and uses it up."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.events.goods import ItemUsed
from astrolabio.games.retribution.moves import Use
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, ship
from astrolabio.games.retribution.rules.inventory import remove_item
from astrolabio.games.retribution.rules.knowledge import learn, role_of, side_of
from astrolabio.games.retribution.rules.powers import change_vote
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Item, Room

SCANNERS = {Item.ROLE_SCANNER: role_of, Item.SIDE_SCANNER: side_of}


def check(board: Board, sheet: Sheet, item: Item) -> None:
    """Whether the item can be used now, on anybody."""
    checks.holds(sheet, item)
    if item is Item.BLASTER:
        raise Refusal(Why.BLASTER_IS_NOT_USED)
    if item is Item.BOMB:
        checks.by_night(board)
    if item is Item.TOOL:
        checks.by_day(board)
        checks.in_room(sheet, Room.ENGINES)
        if board.engines == ship.ENGINES:
            raise Refusal(Why.ENGINES_WHOLE)


def use(scene: Scene, sheet: Sheet, move: Use) -> None:
    board, item = scene.board, move.item
    check(board, sheet, item)
    if item in SCANNERS:
        target = checks.another(board, sheet, move.target)
        _use_up(scene, sheet, item, target)
        learn(scene, sheet, SCANNERS[item](scene, target))
    elif item is Item.MEDKIT:
        patient = scene.sheets[checks.alive(board, move.target)]
        _use_up(scene, sheet, item, patient.seat)
        change_vote(scene, patient, patient.full_vote)
    elif item is Item.SHIELD:
        _use_up(scene, sheet, item)
        sheet.shielded_until = board.turn + 1
    elif item is Item.TOOL:
        _use_up(scene, sheet, item)
        ship.repair_engine(scene)
    else:
        if move.room is None:
            raise Refusal(Why.PICK_A_ROOM)
        _use_up(scene, sheet, item, room=move.room)
        scene.state.hidden.bombs += (move.room,)


def _use_up(
    scene: Scene, sheet: Sheet, item: Item, target: int | None = None, room: Room | None = None
) -> None:
    remove_item(sheet, item)
    scene.log.tell(sheet.seat, ItemUsed(sheet.seat, item, target, room))
