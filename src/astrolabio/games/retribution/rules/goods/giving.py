"""Gifts: within a room, or within the Xeno Team from anywhere."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Gave, GiftReturned
from astrolabio.games.retribution.moves import GiveCard, GiveItem, GivePieces
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.goods.inventory import has_room, remove_item
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player, State


def within_reach(state: State, player: Player) -> list[int]:
    comrades = state.team.members if player.seat in state.team.members else ()
    return [
        seat
        for seat in state.board.living
        if (seat in comrades or (player.room and state.players[seat].room is player.room))
        and seat != player.seat
    ]


def _receiver(scene: Scene, player: Player, to: int) -> Player:
    checks.another(scene.board, player, to)
    if to not in within_reach(scene.state, player):
        raise Refusal(Why.OUT_OF_REACH, seat=to)
    return scene.players[to]


def give_item(scene: Scene, player: Player, move: GiveItem) -> None:
    checks.holds(player, move.item)
    receiver = _receiver(scene, player, move.to)
    both = (player.seat, move.to)
    if has_room(receiver):
        remove_item(player, move.item)
        receiver.items += (move.item,)
        scene.log.tell(both, Gave(player.seat, move.to, move.item))
    else:
        receiver.gifts_returned += 1
        scene.log.tell(both, GiftReturned(player.seat, move.to, move.item))


def give_pieces(scene: Scene, player: Player, move: GivePieces) -> None:
    if move.pieces < 1:
        raise Refusal(Why.BAD_AMOUNT)
    checks.has_pieces(player, move.pieces)
    _receiver(scene, player, move.to).pieces += move.pieces
    player.pieces -= move.pieces
    scene.log.tell((player.seat, move.to), Gave(player.seat, move.to, pieces=move.pieces))


def give_card(scene: Scene, player: Player, move: GiveCard) -> None:
    if not player.cards:
        raise Refusal(Why.NO_CARD)
    _receiver(scene, player, move.to).cards += 1
    player.cards -= 1
    scene.log.tell((player.seat, move.to), Gave(player.seat, move.to))
