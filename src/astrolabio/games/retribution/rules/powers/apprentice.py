"""Aprendiz: picks somebody on Night 0, and inherits their role, as it was dealt, when they die."""

from astrolabio.games.retribution.content.types import Role
from astrolabio.games.retribution.events import Inherited, ItemGained, PrizeLost, Source
from astrolabio.games.retribution.rules.dying.obituaries import tell_heir
from astrolabio.games.retribution.rules.goods.inventory import has_room
from astrolabio.games.retribution.rules.powers import captain
from astrolabio.games.retribution.rules.powers.using import visits
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Power


def learns(scene: Scene) -> None:
    for player, mentor in visits(scene, Power.APPRENTICE):
        player.mentor = mentor


def inherit(scene: Scene, dead: Player) -> None:
    for player in scene.holders(Power.APPRENTICE):
        if player.mentor == dead.seat:
            _take_over(scene, player, scene.catalog.roles[dead.dealt])


def _take_over(scene: Scene, player: Player, role: Role) -> None:
    player.mentor = None
    player.uses, player.free_uses, player.cost = 0, role.free_uses, role.cost
    tell_heir(scene, player.seat, Inherited(player.seat, role.id, role.power))
    if role.power is Power.TRAITOR:
        player.hunter = True
        return
    player.role, player.power = role.id, role.power
    player.vote += captain.full_vote(role.power) - player.full_vote
    player.full_vote = captain.full_vote(role.power)
    if role.item and has_room(player):
        player.items += (role.item,)
        tell_heir(scene, player.seat, ItemGained(player.seat, role.item, Source.MENTOR))
    elif role.item:
        tell_heir(scene, player.seat, PrizeLost(player.seat, role.item, Source.MENTOR))
