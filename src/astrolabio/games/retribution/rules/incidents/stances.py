"""What a player can choose to do about the day's incident, or on its mission."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Acted, Declared, Source
from astrolabio.games.retribution.moves import Pledge, TakeStance
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, voting
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.goods.inventory import take_pieces
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import changed
from astrolabio.games.retribution.state import Board, Incident, Player
from astrolabio.games.retribution.terms import IncidentKind, Room, Stance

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


def of_the_day(board: Board) -> tuple[Stance, ...]:
    """All that anybody can choose today, wherever they are."""
    kinds = [board.incident.kind] if board.incident else []
    aboard = (stance for table in (_OPEN, _SECRET) for kind in kinds for stance in table.get(kind, ()))
    return *aboard, *(_ON_A_MISSION if board.mission else ())


def is_open(stance: Stance) -> bool:
    return opposite(stance) is not None


def opposite(stance: Stance) -> Stance | None:
    """The other answer, where the choice is made in the open."""
    return next(
        (other for pair in _OPEN.values() for other in pair if stance in pair and other is not stance), None
    )


def open_stances(board: Board, player: Player) -> tuple[Stance, ...]:
    return () if board.incident is None or is_away(board, player) else _OPEN.get(board.incident.kind, ())


def secret_stances(board: Board, player: Player) -> tuple[Stance, ...]:
    if is_away(board, player):
        return _ON_A_MISSION
    if board.incident is None:
        return ()
    kind = board.incident.kind
    return _SECRET[kind] if kind in _SECRET and _POSTS.get(kind, player.room) is player.room else ()


def incident_for(board: Board, player: Player, *kinds: IncidentKind) -> Incident:
    """The incident in which this player takes part, which must be one of `kinds` if any is given."""
    if board.incident is None or (kinds and board.incident.kind not in kinds):
        raise Refusal(Why.NO_INCIDENT)
    if is_away(board, player):
        raise Refusal(Why.AWAY)
    return board.incident


def take(scene: Scene, player: Player, move: TakeStance) -> None:
    if move.stance in secret_stances(scene.board, player):
        scene.order(player, stance=move.stance)
    elif move.stance in open_stances(scene.board, player):
        declare(scene, player.seat, move.stance)
        if move.stance is Stance.SLEEP:
            voting.withdraw(scene, player.seat)
    else:
        incident_for(scene.board, player)
        raise Refusal(Why.NOT_ON_OFFER)


def declare(scene: Scene, seat: int, stance: Stance | None) -> None:
    incident = scene.board.incident
    if incident and incident.declared[seat] is not stance:
        scene.board.incident = replace(incident, declared=changed(incident.declared, seat, stance))
        scene.log.announce(Declared(seat, stance))


def pledge(scene: Scene, player: Player, move: Pledge) -> None:
    incident_for(scene.board, player, *TAKES_PIECES)
    checks.has_pieces(player, move.pieces)
    scene.order(player, pledge=move.pieces)


def carry_out(scene: Scene, player: Player) -> Stance:
    """The secret stance that counts. One that is not the usual goes into the story."""
    usual = secret_stances(scene.board, player)[0]
    stance = player.orders.stance or usual
    if stance is not usual:
        scene.log.tell(player.seat, Acted(player.seat, stance))
    return stance


def collect_pledges(scene: Scene) -> int:
    """Takes the pieces promised, needed or not, or as many as are still held."""
    return sum(
        take_pieces(scene, player, player.orders.pledge or 0, Source.INCIDENT) for player in scene.living()
    )
