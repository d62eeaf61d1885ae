"""The matters that wait for the máster, each with its players' replies."""

from astrolabio.games.retribution.events import Answered
from astrolabio.games.retribution.moves import VotePlan
from astrolabio.games.retribution.rules.aboard.rooms import is_away
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, Incident, Matter, Player, Reply, State
from astrolabio.games.retribution.terms import Destination, Room, Topic

# Older ones lapse. It is two phases of a full table, all with such a power.
MOST_MATTERS = 50


def _reply(board: Board, player: Player) -> Reply:
    orders, secret = player.orders, stances.secret_stances(board, player)
    stance = (orders.stance or secret[0]) if secret else None
    return Reply(
        player.seat,
        orders.answer,
        stance,
        min(player.pieces, orders.pledge or 0),
        board.declared(player.seat),
    )


def of_the_incident(state: State, incident: Incident) -> Matter:
    board = state.board
    aboard = (state.players[seat] for seat in board.living if not is_away(board, state.players[seat]))
    replies = tuple(_reply(board, player) for player in aboard)
    return Matter(Topic.INCIDENT, incident.kind, board.day, False, replies, twist=incident.twist)


def of_the_mission(state: State, mission: Destination, chosen: VotePlan | None) -> Matter:
    replies = tuple(_reply(state.board, state.players[seat]) for seat in state.occupants(Room.HANGAR))
    plan, corpse = (chosen.plan, chosen.corpse) if chosen else (None, None)
    return Matter(Topic.MISSION, mission, state.board.day, False, replies, plan, corpse)


def of_a_power(board: Board, player: Player) -> Matter:
    return Matter(
        Topic.POWER, player.role, board.day, board.night, (Reply(player.seat, player.orders.request),)
    )


def file(scene: Scene, matter: Matter) -> None:
    hidden = scene.state.hidden
    hidden.docket = (*hidden.docket, matter)[-MOST_MATTERS:]
    for reply in matter.replies:
        if reply.text and matter.topic is not Topic.POWER:
            scene.log.tell(reply.seat, Answered(reply.seat, reply.text))
