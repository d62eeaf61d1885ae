"""What a player can choose to do about the day's incident, or on its mission."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board, Incident
from astrolabio.games.retribution.events.deeds import Acted
from astrolabio.games.retribution.events.goods import Source
from astrolabio.games.retribution.events.public import Declared
from astrolabio.games.retribution.moves import Pledge, TakeStance
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, voting
from astrolabio.games.retribution.rules.inventory import take_pieces
from astrolabio.games.retribution.rules.rooms import is_away
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import IncidentKind, Room, Stance
from astrolabio.games.retribution.tuples import changed

_OPEN = {
    IncidentKind.HYPERSLEEP: (Stance.SLEEP, Stance.WAKE),
    IncidentKind.WORMHOLE: (Stance.ENTER, Stance.STAY_OUT),
}
# The first of each is what those who say nothing do.
_SECRET = {
    IncidentKind.WORMHOLE: (Stance.STEADY, Stance.ROCK),
    IncidentKind.ASTEROIDS: (Stance.FIRE, Stance.MISS),
    IncidentKind.RAIDERS: (Stance.DEFEND, Stance.HIDE, Stance.HELP_RAIDERS),
}
# Where one must be to have a say.
_POSTS = {IncidentKind.ASTEROIDS: Room.WEAPONS}
_ON_A_MISSION = (Stance.WORK, Stance.SABOTAGE)
TAKES_PIECES = (IncidentKind.INFECTION, IncidentKind.DANGER)


def open_stances(board: Board, sheet: Sheet) -> tuple[Stance, ...]:
    return () if board.incident is None or is_away(board, sheet) else _OPEN.get(board.incident.kind, ())


def secret_stances(board: Board, sheet: Sheet) -> tuple[Stance, ...]:
    if is_away(board, sheet):
        return _ON_A_MISSION
    if board.incident is None:
        return ()
    kind = board.incident.kind
    return _SECRET[kind] if kind in _SECRET and _POSTS.get(kind, sheet.room) is sheet.room else ()


def incident_for(board: Board, sheet: Sheet, *kinds: IncidentKind) -> Incident:
    """The incident in which this player takes part, which must be one of `kinds` if any is given."""
    if board.incident is None or (kinds and board.incident.kind not in kinds):
        raise Refusal(Why.NO_INCIDENT)
    if is_away(board, sheet):
        raise Refusal(Why.AWAY)
    return board.incident


def take(scene: Scene, sheet: Sheet, move: TakeStance) -> None:
    if move.stance in secret_stances(scene.board, sheet):
        scene.order(sheet, stance=move.stance)
    elif move.stance in open_stances(scene.board, sheet):
        declare(scene, sheet.seat, move.stance)
        if move.stance is Stance.SLEEP:
            voting.withdraw(scene, sheet.seat)
    else:
        incident_for(scene.board, sheet)
        raise Refusal(Why.NOT_ON_OFFER)


def declare(scene: Scene, seat: int, stance: Stance | None) -> None:
    incident = scene.board.incident
    if incident and incident.declared[seat] is not stance:
        scene.board.incident = replace(incident, declared=changed(incident.declared, seat, stance))
        scene.log.announce(Declared(seat, stance))


def pledge(scene: Scene, sheet: Sheet, move: Pledge) -> None:
    incident_for(scene.board, sheet, *TAKES_PIECES)
    checks.has_pieces(sheet, move.pieces)
    scene.order(sheet, pledge=move.pieces)


def carry_out(scene: Scene, sheet: Sheet) -> Stance:
    """The secret stance that counts. One that is not the usual goes into the story."""
    usual = secret_stances(scene.board, sheet)[0]
    stance = sheet.orders.stance or usual
    if stance is not usual:
        scene.log.tell(sheet.seat, Acted(sheet.seat, stance))
    return stance


def collect_pledges(scene: Scene) -> int:
    """Takes the pieces promised, needed or not, or as many as are still held."""
    return sum(
        take_pieces(scene, sheet, sheet.orders.pledge or 0, Source.INCIDENT) for sheet in scene.living()
    )
