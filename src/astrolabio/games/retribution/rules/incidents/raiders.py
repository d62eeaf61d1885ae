"""Asaltantes estelares: what the defence lacks is damage, and the raiders take half of all pieces."""

from astrolabio.games.retribution.board import Incident
from astrolabio.games.retribution.content.types import Raiders
from astrolabio.games.retribution.events.goods import Source
from astrolabio.games.retribution.events.public import Harm, RaidEnded
from astrolabio.games.retribution.rules import rooms, ship, stances
from astrolabio.games.retribution.rules.inventory import take_pieces
from astrolabio.games.retribution.rules.roles import soldier
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Room, Stance


def resolve(scene: Scene, incident: Incident) -> None:
    terms = scene.content.incidents.raiders
    aboard = rooms.aboard(scene)
    strength = max(0, len(aboard) - terms.handicap + incident.figure(0, -terms.swing, terms.swing))
    shortfall = strength - sum(_defence(terms, sheet, stances.carry_out(scene, sheet)) for sheet in aboard)
    scene.log.announce(RaidEnded(strength, repelled=shortfall <= 0))
    if shortfall > 0:
        for sheet in aboard:
            take_pieces(scene, sheet, sheet.pieces // 2, Source.INCIDENT)
        ship.damage(scene, min(shortfall, terms.most_damage), Harm.INCIDENT)


def _defence(terms: Raiders, sheet: Sheet, stance: Stance) -> int:
    if stance is not Stance.DEFEND:
        return 0 if stance is Stance.HIDE else -1
    if sheet.room is Room.WEAPONS:
        return terms.gunner
    return terms.armed if soldier.guns(sheet) else terms.unarmed
