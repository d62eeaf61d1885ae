"""Agujero de gusano: an open vote on entering, and a shortcut unless too many rock the ship."""

from astrolabio.games.retribution.events import Harm, WormholePassed
from astrolabio.games.retribution.rules.aboard import rooms, ship
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import Stance


def resolve(scene: Scene, incident: Incident) -> None:
    terms = scene.content.incidents.wormhole
    aboard = rooms.aboard(scene)
    votes = [incident.declared[player.seat] for player in aboard]
    if votes.count(Stance.ENTER) <= votes.count(Stance.STAY_OUT):
        scene.log.announce(WormholePassed(entered=False, steady=True))
        return
    rockers = sum(stances.carry_out(scene, player) is Stance.ROCK for player in aboard)
    steady = rockers < incident.figure(terms.rockers, terms.rockers_for_crew, terms.rockers_for_xeno)
    scene.log.announce(WormholePassed(entered=True, steady=steady))
    if steady:
        ship.travel(scene, terms.gain)
    else:
        ship.travel(scene, -terms.loss)
        ship.damage(scene, terms.damage, Harm.INCIDENT)
