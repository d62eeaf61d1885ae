"""The Bridge's two decisions: one door, and where to jump next."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.events import BridgeVoted, CourseSet, DoorSwitched, VoteStood
from astrolabio.games.retribution.moves import VoteCourse, VoteDoor
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.voting import decide
from astrolabio.games.retribution.state import Board, Player, State
from astrolabio.games.retribution.terms import Door, Power, Room

ROOM_BEHIND = {Door.WEAPONS: Room.WEAPONS, Door.ENGINES: Room.ENGINES}


def doors(board: Board, content: Content) -> tuple[Door, ...]:
    if board.engines_wait and board.day < content.voyage.engines_from_day:
        return Door.WEAPONS, Door.NEITHER
    return Door.WEAPONS, Door.ENGINES, Door.NEITHER


def offer_destinations(scene: Scene) -> None:
    places = [place for place in scene.catalog.destinations if place != scene.board.mission]
    count = scene.content.voyage.destinations_on_offer
    scene.board.offers = tuple(scene.dice.draw("offers").sample(places, count))


def vote_door(scene: Scene, player: Player, move: VoteDoor) -> None:
    checks.by_day(scene.board)
    checks.in_room(player, Room.BRIDGE)
    if move.door not in doors(scene.board, scene.content):
        raise Refusal(Why.ENGINES_STAY_LOCKED, day=scene.content.voyage.engines_from_day)
    scene.order(player, door=move.door)


def vote_course(scene: Scene, player: Player, move: VoteCourse) -> None:
    checks.by_day(scene.board)
    checks.in_room(player, Room.BRIDGE)
    if move.destination not in scene.board.offers:
        raise Refusal(Why.NOT_ON_OFFER)
    scene.order(player, course=move.destination)


def fallen_officers(state: State) -> list[Player]:
    """Those who voted on the Bridge today and have died since."""
    dead = (state.players[death.seat] for death in state.board.deaths)
    return [player for player in dead if player.orders.door or player.orders.course]


def decides(scene: Scene) -> None:
    board, seats, fallen = scene.board, scene.state.occupants(Room.BRIDGE), fallen_officers(scene.state)
    for player in (scene.players[seat] for seat in seats):
        if player.orders.door:
            scene.log.tell(seats, BridgeVoted(player.seat, door=player.orders.door))
        if player.orders.course:
            scene.log.tell(seats, BridgeVoted(player.seat, course=player.orders.course))
    for player in fallen:
        scene.log.tell(seats, VoteStood(player.seat))
    officers = [*(scene.players[seat] for seat in seats), *fallen]
    officers.sort(key=lambda player: _precedence(scene, player))

    door = decide([player.orders.door for player in officers])
    if room := ROOM_BEHIND.get(door or Door.NEITHER):
        board.switch_door(room)
        scene.log.announce(DoorSwitched(room, room in board.locked))
    course = scene.state.hidden.course or decide([player.orders.course for player in officers])
    scene.state.hidden.course = None
    board.destination = course or scene.dice.draw("course").pick(board.offers)
    scene.log.announce(CourseSet(board.destination))


def _precedence(scene: Scene, officer: Player) -> tuple[bool, int]:
    """The Captain, then the personnel list, and last those who had left the list before the close."""
    order = (*scene.personnel_at_close, officer.seat)
    return officer.power is not Power.CAPTAIN, order.index(officer.seat)
