"""What the rulebook leaves to the máster during the voyage (R26)."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import CardGained, CardLost, CourseSet, DoorSwitched
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.incidents import sweep
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Forecast
from astrolabio.games.retribution.terms import Destination, IncidentKind, Room, TrialKind


def set_next_incident(scene: Scene, kind: IncidentKind | None) -> None:
    """It replaces whatever was due, a hidden Bomba included."""
    board, hidden = scene.board, scene.state.hidden
    if kind is not None and kind not in scene.catalog.incidents:
        raise Refusal(Why.NO_SUCH_CARD, name=kind)
    ticking = board.incident is not None and board.incident.trial is TrialKind.SWEEP
    hidden.bombs = hidden.bombs[: 1 if ticking else 0]
    if kind == scene.catalog.bomb:
        sweep.hide(scene)
    else:
        later = tuple(forecast for forecast in hidden.calendar if forecast.day != board.day + 1)
        hidden.calendar = (Forecast(board.day + 1, kind), *later)


def set_next_mission(scene: Scene, destination: Destination) -> None:
    """By day it waits for nightfall, and then stands in for the Bridge's vote."""
    if destination not in scene.catalog.destinations:
        raise Refusal(Why.NO_SUCH_CARD, name=destination)
    if not scene.board.night:
        scene.state.hidden.course = destination
    elif destination != scene.board.destination:
        scene.board.destination = destination
        scene.log.announce(CourseSet(destination))


def set_list_night(scene: Scene, night: int) -> None:
    team = scene.state.team
    scene.state.hidden.list_night = night
    if scene.board.turn >= 2 * night:
        role_list.unlock(scene)
    else:
        team.list_unlocked, team.role_list = False, None


def set_room(scene: Scene, room: Room, locked: bool) -> None:
    """Whoever is inside stays until dawn."""
    board = scene.board
    if room is Room.LOUNGE:
        raise Refusal(Why.LOUNGE_STAYS_OPEN)
    if locked != (room in board.locked):
        board.switch_door(room)
        scene.log.announce(DoorSwitched(room, locked))


def move_card(scene: Scene, seat: int, to: int) -> None:
    """There are always three, so a card is never made or destroyed."""
    holder, receiver = (scene.players[checks.alive(scene.board, one)] for one in (seat, to))
    if not holder.cards:
        raise Refusal(Why.THEY_LACK_A_CARD, seat=seat)
    holder.cards -= 1
    receiver.cards += 1
    if not holder.cards:
        holder.successor = None
    scene.log.tell(seat, CardLost(seat))
    scene.log.tell(to, CardGained(to))
