"""The seven rooms: who gets in, and what they find there at dawn."""

from astrolabio.games.retribution.events import Bounced, Gamble, Gathered, LockedOut, Source, Walked
from astrolabio.games.retribution.moves import Go
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.goods.inventory import gain_item, gain_pieces, has_room
from astrolabio.games.retribution.rules.powers import early_bird
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Player
from astrolabio.games.retribution.terms import Item, Room

_ROOMS = tuple(Room)
# The Sala de descanso holds everybody.
CAPACITY = {
    Room.BRIDGE: 5,
    Room.STORES: 4,
    Room.SICKBAY: 4,
    Room.WEAPONS: 3,
    Room.HANGAR: 3,
    Room.ENGINES: 4,
}
LOCKED_AT_START = (Room.WEAPONS, Room.ENGINES)
STORES_SHARES = (4, 3, 2, 1)
MEDKIT_CHANCE = 80


def open_rooms(locked: tuple[Room, ...]) -> tuple[Room, ...]:
    return tuple([room for room in _ROOMS if room not in locked])


def is_away(board: Board, player: Player) -> bool:
    """On a day with a mission, those in the Hangar have left the ship."""
    return player.room is Room.HANGAR and board.mission is not None


def aboard(scene: Scene) -> list[Player]:
    return [player for player in scene.living() if not is_away(scene.board, player)]


def has_place(room: Room, occupants: int) -> bool:
    return room is Room.LOUNGE or occupants < CAPACITY[room]


def order_move(scene: Scene, player: Player, move: Go) -> None:
    checks.by_night(scene.board)
    checks.unlocked(scene.board, move.room)
    scene.order(player, room=move.room)


def everybody_moves(scene: Scene) -> None:
    inside: dict[Room, list[Player]] = {room: [] for room in Room}
    for player in early_bird.goes_first([scene.players[seat] for seat in scene.state.hidden.personnel]):
        room = player.orders.room or Room.LOUNGE
        if room in scene.board.locked:
            scene.log.tell(player.seat, LockedOut(player.seat, room))
            room = Room.LOUNGE
        elif not has_place(room, len(inside[room])):
            scene.log.tell(player.seat, Bounced(player.seat, room, full=True))
            room = Room.LOUNGE
        inside[room].append(player)
    scene.state.hidden.bridge_open = any(player.cards for player in inside[Room.BRIDGE])
    if not scene.state.hidden.bridge_open:
        for player in inside.pop(Room.BRIDGE):
            scene.log.tell(player.seat, Bounced(player.seat, Room.BRIDGE, full=False))
            inside[Room.LOUNGE].append(player)
    for room, players in inside.items():
        for player in players:
            player.room = room
        if seats := tuple(sorted(player.seat for player in players)):
            scene.log.tell(seats, Gathered(room, seats))


def walk(scene: Scene, player: Player, room: Room) -> bool:
    """Moves somebody during the day. Whoever bounces ends in the Sala de descanso. False if they stay put."""
    state = scene.state
    full = not has_place(room, len(state.occupants(room)))
    if full or (room is Room.BRIDGE and not (state.hidden.bridge_open or player.cards)):
        scene.log.tell(player.seat, Bounced(player.seat, room, full))
        room = Room.LOUNGE
    if room is player.room:
        return False
    left, player.room = player.room, room
    state.hidden.bridge_open |= room is Room.BRIDGE
    if left:
        scene.log.tell(state.occupants(left), Walked(player.seat, left, entering=False))
    scene.log.tell(state.occupants(room), Walked(player.seat, room, entering=True))
    scene.log.tell(player.seat, Gathered(room, state.occupants(room)))
    return True


def stores_give_pieces(scene: Scene) -> None:
    seats = scene.dice.draw("stores").shuffled(scene.state.occupants(Room.STORES))
    for seat, share in zip(seats, STORES_SHARES, strict=False):
        gain_pieces(scene, scene.players[seat], share, Source.STORES)


def lounge_gives_pieces(scene: Scene) -> None:
    seats = scene.state.by_personnel(scene.state.occupants(Room.LOUNGE))
    for seat in seats[: (len(seats) + 1) // 2]:
        gain_pieces(scene, scene.players[seat], 1, Source.LOUNGE)


def sickbay_gives_a_medkit(scene: Scene) -> None:
    hidden = scene.state.hidden
    chance = 100 if hidden.medkit_owed else MEDKIT_CHANCE
    hidden.medkit_owed = True
    for seat in scene.dice.draw("sickbay").shuffled(scene.state.occupants(Room.SICKBAY)):
        if has_room(scene.players[seat]) and scene.gamble(seat, Gamble.MEDKIT, chance):
            gain_item(scene, scene.players[seat], Item.MEDKIT, Source.SICKBAY)
            hidden.medkit_owed = False
            return
