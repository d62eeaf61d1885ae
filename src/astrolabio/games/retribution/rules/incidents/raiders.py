"""Asaltantes estelares: what the defence lacks is damage, and the raiders take half of all pieces."""

from astrolabio.games.retribution.content.types import Raiders
from astrolabio.games.retribution.events import Harm, RaidEnded, Source
from astrolabio.games.retribution.rules.aboard import rooms, ship
from astrolabio.games.retribution.rules.goods.inventory import take_pieces
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers import soldier
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Incident, Player
from astrolabio.games.retribution.terms import Room, Stance


def resolve(scene: Scene, incident: Incident) -> None:
    terms = scene.content.incidents.raiders
    aboard = rooms.aboard(scene)
    strength = max(0, len(aboard) - terms.handicap + incident.figure(0, -terms.swing, terms.swing))
    shortfall = strength - sum(_defence(terms, player, stances.carry_out(scene, player)) for player in aboard)
    scene.log.announce(RaidEnded(strength, repelled=shortfall <= 0))
    if shortfall > 0:
        for player in aboard:
            take_pieces(scene, player, player.pieces // 2, Source.INCIDENT)
        ship.damage(scene, min(shortfall, terms.most_damage), Harm.INCIDENT)


def _defence(terms: Raiders, player: Player, stance: Stance) -> int:
    if stance is not Stance.DEFEND:
        return 0 if stance is Stance.HIDE else -1
    if player.room is Room.WEAPONS:
        return terms.gunner
    return terms.armed if soldier.guns(player) else terms.unarmed
