"""An outbreak, as the Infección: a room falls ill, and pieces cure its patients in the order of the list."""

from msgspec.structs import replace

from astrolabio.games.retribution.content.trials import Outbreak
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.incidents.result import Result
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import Room


def spread(scene: Scene, incident: Incident) -> Incident:
    """One more occupied room falls ill, if any is left."""
    occupied = {player.room for player in rooms.aboard(scene)}
    healthy = [room for room in Room if room in occupied and room not in incident.rooms]
    if not healthy:
        return incident
    room = scene.dice.draw("infection").pick(healthy)
    patients = tuple(sorted({*incident.patients, *scene.state.occupants(room)}))
    return replace(incident, rooms=(*incident.rooms, room), patients=patients)


def resolve(scene: Scene, incident: Incident, terms: Outbreak) -> Result:
    """A failure concerns the uncured, and a success all the patients."""
    cured = stances.collect_pledges(scene) // incident.figure(terms.cure, crew=terms.cure_for_crew)
    patients = scene.state.by_personnel(incident.patients)
    uncured = patients[cured:]
    return Result(not uncured, [scene.players[seat] for seat in sorted(uncured or patients)])
