"""Jefe de Personal: keeps the list whose top enters rooms first, and dies in a tie.

The night's change is free. The role's cost is that of a change at once.
"""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Reordered
from astrolabio.games.retribution.moves import Reorder
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers.using import check_power, exert, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Power


def reorder(scene: Scene, player: Player, move: Reorder) -> None:
    if player.power is not Power.PERSONNEL_CHIEF:
        raise Refusal(Why.NOT_YOUR_POWER)
    if tuple(sorted(move.order)) != scene.board.living:
        raise Refusal(Why.BAD_PERSONNEL)
    if move.now:
        check_power(player, Power.PERSONNEL_CHIEF)
        if spend_use(scene, player):
            _rewrite(scene, player, move.order)
    else:
        checks.by_night(scene.board)
        scene.order(player, personnel=tuple(move.order))


def rewrites_the_list(scene: Scene) -> None:
    """Where two rewrite it, the one who stood higher on it has the last word."""
    for seat in reversed(scene.state.hidden.personnel):
        player = scene.players[seat]
        if player.orders.personnel and exert(scene, player):
            _rewrite(scene, player, player.orders.personnel)


def _rewrite(scene: Scene, player: Player, order: tuple[int, ...]) -> None:
    scene.state.hidden.personnel = tuple(order)
    scene.log.tell(player.seat, Reordered(player.seat, tuple(order)))
