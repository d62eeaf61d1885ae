"""Using an item, which takes effect at once and uses it up."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import ItemUsed
from astrolabio.games.retribution.moves import Use
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.goods.inventory import remove_item
from astrolabio.games.retribution.rules.knowledge import learn, role_of, side_of
from astrolabio.games.retribution.rules.powers.using import change_vote
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import Item, Room

SCANNERS = {Item.ROLE_SCANNER: role_of, Item.SIDE_SCANNER: side_of}


def check(board: Board, player: Player, item: Item) -> None:
    """Whether the item can be used now, on anybody."""
    checks.holds(player, item)
    if item is Item.BLASTER:
        raise Refusal(Why.BLASTER_IS_NOT_USED)
    if item is Item.BOMB:
        checks.by_night(board)
    if item is Item.TOOL:
        checks.by_day(board)
        checks.in_room(player, Room.ENGINES)
        if board.engines == ship.ENGINES:
            raise Refusal(Why.ENGINES_WHOLE)


def use(scene: Scene, player: Player, move: Use) -> None:
    board, item = scene.board, move.item
    check(board, player, item)
    if item in SCANNERS:
        target = checks.another(board, player, move.target)
        _use_up(scene, player, item, target)
        learn(scene, player, SCANNERS[item](scene, target))
    elif item is Item.MEDKIT:
        patient = scene.players[checks.alive(board, move.target)]
        _use_up(scene, player, item, patient.seat)
        change_vote(scene, patient, patient.full_vote)
    elif item is Item.SHIELD:
        _use_up(scene, player, item)
        player.shielded_until = board.turn + 1
    elif item is Item.TOOL:
        _use_up(scene, player, item)
        ship.repair_engine(scene)
    else:
        if move.room is None:
            raise Refusal(Why.PICK_A_ROOM)
        _use_up(scene, player, item, room=move.room)
        scene.state.hidden.bombs += (move.room,)


def _use_up(
    scene: Scene, player: Player, item: Item, target: int | None = None, room: Room | None = None
) -> None:
    remove_item(player, item)
    scene.log.tell(player.seat, ItemUsed(player.seat, item, target, room))
