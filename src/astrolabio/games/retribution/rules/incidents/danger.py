"""¡Peligro!: a Bomba is hidden in a room, and takes searchers and pieces to defuse."""

from msgspec.structs import replace

from astrolabio.games.retribution.events import BombFound, Harm, Searched
from astrolabio.games.retribution.moves import Search
from astrolabio.games.retribution.rules.aboard import rooms, ship
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Doom, Incident, Player
from astrolabio.games.retribution.terms import Cause, IncidentKind, Room


def search(scene: Scene, player: Player, move: Search) -> None:
    stances.incident_for(scene.board, player, IncidentKind.DANGER)
    scene.order(player, search=move.room)


def rule_out_rooms(scene: Scene, incident: Incident) -> Incident:
    clear = [room for room in Room if room is not scene.state.hidden.bombs[0]]
    drawn = scene.dice.draw("ruled out").sample(clear, scene.content.incidents.danger.ruled_out)
    return replace(incident, rooms=tuple(room for room in Room if room in drawn))


def resolve(scene: Scene, incident: Incident) -> None:
    terms, hidden = scene.content.incidents.danger, scene.state.hidden
    room, hidden.bombs = hidden.bombs[0], hidden.bombs[1:]
    aboard = rooms.aboard(scene)
    for player in aboard:
        if player.orders.search:
            scene.log.seal(Searched(player.seat, player.orders.search))
    found = sum(player.orders.search is room for player in aboard) >= terms.searchers
    paid = stances.collect_pledges(scene) >= incident.figure(terms.pieces, xeno=terms.pieces_for_xeno)
    scene.log.announce(BombFound(room, defused=found and paid))
    if not (found and paid):
        ship.damage(scene, terms.damage, Harm.INCIDENT)
        if occupants := [player.seat for player in aboard if player.room is room]:
            scene.hit.append(Doom(scene.dice.draw("blast").pick(occupants), Cause.INCIDENT))
