"""Hipersueño: sleepers give up the day's vote, get some vote value back, and save the ship some way."""

from astrolabio.games.retribution.events import Slept
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.powers.using import change_vote
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident
from astrolabio.games.retribution.terms import Side, Stance


def resolve(scene: Scene, incident: Incident) -> None:
    terms = scene.content.incidents.hypersleep
    sleepers = tuple(seat for seat in scene.board.living if incident.declared[seat] is Stance.SLEEP)
    scene.log.announce(Slept(sleepers))
    for seat in sleepers:
        change_vote(scene, scene.players[seat], terms.vote_back)
    if incident.twist is not Side.XENO:
        ship.travel(scene, len(sleepers) // incident.figure(terms.sleepers, crew=terms.sleepers_for_crew))
