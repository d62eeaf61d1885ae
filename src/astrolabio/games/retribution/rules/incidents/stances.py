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
from astrolabio.games.retribution.terms import SABOTAGE, WORK, Stance, TrialKind

# The first is what those who say nothing do.
_ON_A_MISSION = (WORK, SABOTAGE)


def of_the_day(board: Board) -> tuple[Stance, ...]:
    """All that anybody can choose today, wherever they are."""
    aboard = board.incident.open_stances + board.incident.secret_stances if board.incident else ()
    return *aboard, *(_ON_A_MISSION if board.mission else ())


def is_open(board: Board, stance: Stance) -> bool:
    return board.incident is not None and stance in board.incident.open_stances


def opposite(board: Board, stance: Stance) -> Stance | None:
    """The other answer, where two are to be chosen from in the open."""
    pair = board.incident.open_stances if board.incident else ()
    return pair[1 - pair.index(stance)] if len(pair) == 2 and stance in pair else None


def facing(board: Board, player: Player) -> Incident | None:
    """The incident in which this player can still take part."""
    incident = board.incident
    return None if incident is None or incident.settled or is_away(board, player) else incident


def open_stances(board: Board, player: Player) -> tuple[Stance, ...]:
    incident = facing(board, player)
    return incident.open_stances if incident else ()


def secret_stances(board: Board, player: Player) -> tuple[Stance, ...]:
    if is_away(board, player):
        return () if board.mission_settled else _ON_A_MISSION
    incident = facing(board, player)
    return incident.secret_stances if incident and incident.post in (None, player.room) else ()


def incident_for(board: Board, player: Player, trial: TrialKind | None = None) -> Incident:
    """The incident in which this player takes part, which must have that trial if one is given."""
    if board.incident is None or trial not in (None, board.incident.trial):
        raise Refusal(Why.NO_INCIDENT)
    if is_away(board, player):
        raise Refusal(Why.AWAY)
    if board.incident.settled:
        raise Refusal(Why.SETTLED)
    return board.incident


def take(scene: Scene, player: Player, move: TakeStance) -> None:
    if move.stance in secret_stances(scene.board, player):
        scene.order(player, stance=move.stance)
    elif move.stance in open_stances(scene.board, player):
        declare(scene, player.seat, move.stance)
        if scene.board.rests(player.seat):
            voting.withdraw(scene, player.seat)
    else:
        incident_for(scene.board, player)
        raise Refusal(Why.NOT_ON_OFFER)


def declare(scene: Scene, seat: int, stance: Stance | None) -> None:
    incident = scene.board.incident
    if incident and not incident.settled and incident.declared[seat] != stance:
        scene.board.incident = replace(incident, declared=changed(incident.declared, seat, stance))
        scene.log.announce(Declared(seat, stance, incident.kind))


def pledge(scene: Scene, player: Player, move: Pledge) -> None:
    if not (scene.board.incident and scene.board.incident.takes_pieces):
        raise Refusal(Why.NO_INCIDENT)
    incident_for(scene.board, player)
    checks.has_pieces(player, move.pieces)
    scene.order(player, pledge=move.pieces)


def carry_out(scene: Scene, player: Player) -> Stance:
    """The secret stance that counts. One that is not the usual goes into the story."""
    usual = secret_stances(scene.board, player)[0]
    stance = player.orders.stance or usual
    if stance != usual:
        incident = facing(scene.board, player)
        scene.log.tell(player.seat, Acted(player.seat, stance, incident.kind if incident else None))
    return stance


def collect_pledges(scene: Scene) -> int:
    """Takes the pieces promised, needed or not, or as many as are still held."""
    return sum(
        take_pieces(scene, player, player.orders.pledge or 0, Source.INCIDENT) for player in scene.living()
    )
