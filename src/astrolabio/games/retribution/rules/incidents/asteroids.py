"""Lluvia de asteroides: each rock that the gunners miss and the Bridge does not dodge hits the hull."""

from astrolabio.games.retribution.events import Gamble, Harm, RocksPassed
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import Room, Stance


def resolve(scene: Scene, incident: Incident) -> None:
    terms = scene.content.incidents.asteroids
    rocks = incident.figure(terms.rocks, terms.rocks_for_crew, terms.rocks_for_xeno)
    hits = 0
    for gunner in scene.state.occupants(Room.WEAPONS):
        if stances.carry_out(scene, scene.players[gunner]) is Stance.FIRE:
            hits += sum(scene.gamble(gunner, Gamble.GUNNERY, terms.accuracy) for _ in range(terms.shots))
    shot = min(rocks, hits)
    dodged = min(rocks - shot, terms.dodged) if scene.state.occupants(Room.BRIDGE) else 0
    scene.log.announce(RocksPassed(rocks, shot, dodged))
    ship.damage(scene, rocks - shot - dodged, Harm.INCIDENT)
