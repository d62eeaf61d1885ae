"""Contable: asks during the day for the real value of its votes, and gets them at the close."""

from astrolabio.games.retribution.events import Audited
from astrolabio.games.retribution.moves import Audit
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers.using import check_power, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Power


def ask(scene: Scene, player: Player, _: Audit) -> None:
    check_power(player, Power.ACCOUNTANT)
    checks.by_day(scene.board)
    scene.order(player, audit=True)


def gets_the_list(scene: Scene) -> None:
    for player in scene.holders(Power.ACCOUNTANT):
        if player.orders.audit and spend_use(scene, player):
            player.last_audit = scene.real_votes
            scene.log.tell(player.seat, Audited(player.seat, scene.real_votes))
