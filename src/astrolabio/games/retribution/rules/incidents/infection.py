"""Infección: a room falls ill, and whoever is not cured with pieces loses vote value."""

from msgspec.structs import replace

from astrolabio.games.retribution.events import InfectionEnded
from astrolabio.games.retribution.rules.aboard import rooms
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers.using import change_vote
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


def resolve(scene: Scene, incident: Incident) -> None:
    terms = scene.content.incidents.infection
    cured = stances.collect_pledges(scene) // incident.figure(terms.cure, crew=terms.cure_for_crew)
    uncured = tuple(sorted(scene.state.by_personnel(incident.patients)[cured:]))
    scene.log.announce(InfectionEnded(len(uncured)))
    for seat in uncured:
        change_vote(scene, scene.players[seat], -terms.vote_lost)
