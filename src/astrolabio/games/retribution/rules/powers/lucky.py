"""Afortunado: changes one rule of the day's event, for either side. The change is public; he is not."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.trials import Outbreak, Sweep
from astrolabio.games.retribution.events import LuckSpent, Twisted
from astrolabio.games.retribution.moves import Twist
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.incidents import outbreak, stances, sweep
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Incident, Player
from astrolabio.games.retribution.terms import Power, Side, TrialKind


def check(board: Board, player: Player) -> Incident:
    check_power(player, Power.LUCKY)
    incident = stances.incident_for(board, player)
    if incident.trial is TrialKind.SURE:
        raise Refusal(Why.NO_INCIDENT)
    if incident.twist:
        raise Refusal(Why.ALREADY_TWISTED)
    if board.last_hour:
        raise Refusal(Why.TOO_LATE)
    return incident


def twist(scene: Scene, player: Player, move: Twist) -> None:
    incident = replace(check(scene.board, player), twist=move.side)
    if not spend_use(scene, player):
        return
    # The other changes are figures, which each incident reads when it ends.
    match scene.catalog.incidents[incident.kind].trial, move.side:
        case Outbreak(), Side.XENO:
            incident = outbreak.spread(scene, incident)
        case Sweep() as terms, Side.CREW:
            incident = sweep.rule_out_rooms(scene, incident, terms)
    scene.board.incident = incident
    scene.log.tell(player.seat, LuckSpent(player.seat, move.side))
    scene.log.announce(Twisted(incident.kind, move.side, incident.rooms, incident.patients))
