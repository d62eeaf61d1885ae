"""¡Peligro!: a Bomba is hidden in a room, and takes searchers and pieces to defuse."""

from msgspec.structs import replace

from astrolabio.games.retribution.board import Incident
from astrolabio.games.retribution.events.deeds import Searched
from astrolabio.games.retribution.events.public import BombFound, Harm
from astrolabio.games.retribution.moves import Search
from astrolabio.games.retribution.rules import rooms, ship, stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import Doom
from astrolabio.games.retribution.terms import Cause, IncidentKind, Room


def search(scene: Scene, sheet: Sheet, move: Search) -> None:
    stances.incident_for(scene.board, sheet, IncidentKind.DANGER)
    scene.order(sheet, search=move.room)


def rule_out_rooms(scene: Scene, incident: Incident) -> Incident:
    clear = [room for room in Room if room is not scene.state.hidden.bombs[0]]
    drawn = scene.dice.draw("ruled out").sample(clear, scene.content.incidents.danger.ruled_out)
    return replace(incident, rooms=tuple(room for room in Room if room in drawn))


def resolve(scene: Scene, incident: Incident) -> None:
    terms, hidden = scene.content.incidents.danger, scene.state.hidden
    room, hidden.bombs = hidden.bombs[0], hidden.bombs[1:]
    aboard = rooms.aboard(scene)
    for sheet in aboard:
        if sheet.orders.search:
            scene.log.seal(Searched(sheet.seat, sheet.orders.search))
    found = sum(sheet.orders.search is room for sheet in aboard) >= terms.searchers
    paid = stances.collect_pledges(scene) >= incident.figure(terms.pieces, xeno=terms.pieces_for_xeno)
    scene.log.announce(BombFound(room, defused=found and paid))
    if not (found and paid):
        ship.damage(scene, terms.damage, Harm.INCIDENT)
        if occupants := [sheet.seat for sheet in aboard if sheet.room is room]:
            scene.hit.append(Doom(scene.dice.draw("blast").pick(occupants), Cause.INCIDENT))
