"""Afortunado: changes one rule of the day's event, for either side. The change is public; he is not."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import LuckSpent, Twisted
from astrolabio.games.retribution.moves import Twist
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.incidents import danger, infection, stances
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Incident, Player
from astrolabio.games.retribution.terms import IncidentKind, Power, Side


def check(board: Board, player: Player) -> Incident:
    check_power(player, Power.LUCKY)
    incident = stances.incident_for(board, player)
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
    if (incident.kind, move.side) == (IncidentKind.INFECTION, Side.XENO):
        incident = infection.spread(scene, incident)
    elif (incident.kind, move.side) == (IncidentKind.DANGER, Side.CREW):
        incident = danger.rule_out_rooms(scene, incident)
    scene.board.incident = incident
    scene.log.tell(player.seat, LuckSpent(player.seat, move.side))
    scene.log.announce(Twisted(incident.kind, move.side, incident.rooms, incident.patients))
