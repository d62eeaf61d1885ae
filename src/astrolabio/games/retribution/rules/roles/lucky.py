"""Afortunado: changes one rule of the day's event, for either side. The change is public; he is not."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board, Incident
from astrolabio.games.retribution.events.deeds import LuckSpent
from astrolabio.games.retribution.events.public import Twisted
from astrolabio.games.retribution.moves import Twist
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import stances
from astrolabio.games.retribution.rules.incidents import danger, infection
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import QUARTER_VOTE, IncidentKind, Role, Side

CARD = Card(Role.LUCKY, price=QUARTER_VOTE)


def check(board: Board, sheet: Sheet) -> Incident:
    CARD.check(sheet)
    incident = stances.incident_for(board, sheet)
    if incident.twist:
        raise Refusal(Why.ALREADY_TWISTED)
    if board.last_hour:
        raise Refusal(Why.TOO_LATE)
    return incident


def twist(scene: Scene, sheet: Sheet, move: Twist) -> None:
    incident = replace(check(scene.board, sheet), twist=move.side)
    if not CARD.use(scene, sheet):
        return
    # The other changes are figures, which each incident reads when it ends.
    if (incident.kind, move.side) == (IncidentKind.INFECTION, Side.XENO):
        incident = infection.spread(scene, incident)
    elif (incident.kind, move.side) == (IncidentKind.DANGER, Side.CREW):
        incident = danger.rule_out_rooms(scene, incident)
    scene.board.incident = incident
    scene.log.tell(sheet.seat, LuckSpent(sheet.seat, move.side))
    scene.log.announce(Twisted(incident.kind, move.side, incident.rooms, incident.patients))
