"""The máster resolves a matter: one that has closed, or one of this phase, which she closes by it."""

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.corrections import Resolve, Result, Tell
from astrolabio.games.retribution.events import (
    Confided,
    IncidentEnded,
    Proclaimed,
    Source,
)
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks, missions
from astrolabio.games.retribution.rules.by_hand import answers, docket
from astrolabio.games.retribution.rules.dying import death
from astrolabio.games.retribution.rules.effects import Occasion, bring_about
from astrolabio.games.retribution.rules.incidents import closing
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Matter, State
from astrolabio.games.retribution.terms import Room, Topic, TrialKind


def open_matters(catalog: Catalog, state: State) -> tuple[Matter, ...]:
    """Those of this phase, with the replies so far."""
    board, incident, found = state.board, state.board.incident, []
    if incident and incident.trial is TrialKind.BY_HAND and not incident.settled:
        found.append(docket.of_the_incident(state, incident))
    card = catalog.missions[board.mission] if board.mission else None
    if card and card.by_hand and not board.mission_settled and state.occupants(Room.HANGAR):
        found.append(docket.of_the_mission(state, card.id, missions.chosen_plan(catalog, state, card)))
    asking = (state.players[seat] for seat in board.living if state.players[seat].orders.request)
    return *found, *(docket.of_a_power(board, player) for player in asking)


def resolve(scene: Scene, ruling: Resolve) -> None:
    hidden = scene.state.hidden
    waiting = (*hidden.docket, *open_matters(scene.catalog, scene.state))
    matter = next((one for one in waiting if one.key == ruling.matter), None)
    if matter is None:
        raise Refusal(Why.NO_SUCH_MATTER)
    if matter not in hidden.docket:
        _close_now(scene, matter)
    # A vote against it, or a fee that the team cannot pay, has left her no result to give.
    is_hers = any(one.key == matter.key for one in hidden.docket)
    hidden.docket = tuple(one for one in hidden.docket if one.key != matter.key)

    if ruling.announcement.strip():
        scene.log.announce(Proclaimed(ruling.announcement.strip()))
    for seat in matter.seats if ruling.whisper.strip() else ():
        scene.log.tell(seat, Confided(seat, ruling.whisper.strip()))
    if is_hers and ruling.result and scene.board.outcome is None:
        _conclude(scene, matter, ruling.result is Result.SUCCESS)
    hits, scene.hit = scene.hit, []
    for hit in hits:
        if hit.seat in scene.board.living and scene.board.outcome is None:
            death.at_once(scene, hit.seat, hit.cause)


def _close_now(scene: Scene, matter: Matter) -> None:
    board = scene.board
    if matter.topic is Topic.POWER:
        # Until the night closes, a Polizón can still choose to block it.
        if board.night:
            raise Refusal(Why.WAIT_FOR_DAWN)
        player = scene.players[matter.seats[0]]
        if player.seat in scene.state.hidden.blocked or player.next_cost > player.vote:
            raise Refusal(Why.CANNOT_PAY, seat=player.seat)
        answers.file_request(scene, player)
    elif matter.topic is Topic.MISSION:
        missions.the_mission_ends(scene)
        board.mission_settled = True
    elif board.incident:
        closing.the_incident_ends(scene)
        board.incident = replace(board.incident, settled=True)


def _conclude(scene: Scene, matter: Matter, success: bool) -> None:
    concerned = [scene.players[seat] for seat in scene.state.by_personnel(matter.seats)]
    if matter.topic is Topic.MISSION:
        mission = scene.catalog.missions[matter.subject]
        team = Occasion(Source.MISSION, concerned, corpse=matter.corpse)
        missions.conclude(scene, mission, mission.plan(matter.plan), team, success)
    elif matter.topic is Topic.INCIDENT:
        card = scene.catalog.incidents[matter.subject]
        scene.log.announce(IncidentEnded(card.id, success))
        bring_about(scene, card.success if success else card.failure, Occasion(Source.INCIDENT, concerned))


def tell(scene: Scene, note: Tell) -> None:
    checks.alive(scene.board, note.seat)
    if not note.whisper.strip():
        raise Refusal(Why.EMPTY_TEXT)
    scene.log.tell(note.seat, Confided(note.seat, note.whisper.strip()))
