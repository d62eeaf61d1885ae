"""The Bridge's two decisions: one door, and where to jump next."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.events.deeds import BridgeVoted
from astrolabio.games.retribution.events.public import CourseSet, DoorSwitched
from astrolabio.games.retribution.moves import VoteCourse, VoteDoor
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.council import decide
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Destination, Door, Role, Room

ROOM_BEHIND = {Door.WEAPONS: Room.WEAPONS, Door.ENGINES: Room.ENGINES}


def doors(board: Board, content: Content) -> tuple[Door, ...]:
    if board.day < content.voyage.engines_from_day:
        return Door.WEAPONS, Door.NEITHER
    return Door.WEAPONS, Door.ENGINES, Door.NEITHER


def offer_destinations(scene: Scene) -> None:
    places = [place for place in Destination if place is not scene.board.mission]
    count = scene.content.voyage.destinations_on_offer
    scene.board.offers = tuple(scene.dice.draw("offers").sample(places, count))


def vote_door(scene: Scene, sheet: Sheet, move: VoteDoor) -> None:
    checks.by_day(scene.board)
    checks.in_room(sheet, Room.BRIDGE)
    if move.door not in doors(scene.board, scene.content):
        raise Refusal(Why.ENGINES_STAY_LOCKED, day=scene.content.voyage.engines_from_day)
    scene.order(sheet, door=move.door)


def vote_course(scene: Scene, sheet: Sheet, move: VoteCourse) -> None:
    checks.by_day(scene.board)
    checks.in_room(sheet, Room.BRIDGE)
    if move.destination not in scene.board.offers:
        raise Refusal(Why.NOT_ON_OFFER)
    scene.order(sheet, course=move.destination)


def decides(scene: Scene) -> None:
    board, seats = scene.board, scene.state.occupants(Room.BRIDGE)
    officers = [scene.sheets[seat] for seat in scene.state.by_personnel(seats)]
    for sheet in (scene.sheets[seat] for seat in seats):
        if sheet.orders.door:
            scene.log.tell(seats, BridgeVoted(sheet.seat, door=sheet.orders.door))
        if sheet.orders.course:
            scene.log.tell(seats, BridgeVoted(sheet.seat, course=sheet.orders.course))
    officers.sort(key=lambda sheet: sheet.role is not Role.CAPTAIN)

    door = decide([sheet.orders.door for sheet in officers])
    if room := ROOM_BEHIND.get(door or Door.NEITHER):
        board.locked = tuple(other for other in Room if (other in board.locked) != (other is room))
        scene.log.announce(DoorSwitched(room, room in board.locked))
    course = decide([sheet.orders.course for sheet in officers])
    board.destination = course or scene.dice.draw("course").pick(board.offers)
    scene.log.announce(CourseSet(board.destination))
