"""The team's one ordinary kill a night. The first is free, and then the killer pays half a vote."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Attacked, Weapon
from astrolabio.games.retribution.moves import Kill
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.powers import traitor
from astrolabio.games.retribution.rules.powers.using import check_vote, exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player, Strike, Team
from astrolabio.games.retribution.terms import HALF_VOTE, Cause, Gene, Power


def price(team: Team) -> int:
    return 0 if team.free_kill else HALF_VOTE


def is_shooting(team: Team, seat: int) -> bool:
    order = genes.order_of(team, seat)
    return order is not None and order.gene is Gene.ASSASSIN


def order_kill(scene: Scene, player: Player, move: Kill) -> None:
    team = scene.state.team
    if not player.alien:
        raise Refusal(Why.ALIENS_ONLY)
    checks.by_night(scene.board)
    checks.foe(scene.state, player, move.target)
    killer = player.seat if move.killer is None else move.killer
    if killer not in scene.state.living_team() or not scene.players[killer].alien:
        raise Refusal(Why.NOT_A_KILLER)
    # What a comrade's vote is worth is his own secret, so he finds out at night if he cannot pay.
    if killer == player.seat:
        check_vote(player, price(team))
    if is_shooting(team, killer):
        raise Refusal(Why.KILL_OR_SHOOT)
    team.kill = Strike(killer, move.target)


def aliens_kill(scene: Scene) -> None:
    team = scene.state.team
    if team.kill is None or not exert(scene, scene.players[team.kill.killer], price(team)):
        return
    team.free_kill = False
    victim = scene.players[team.kill.target]
    scene.tell_team(Attacked(team.kill.killer, victim.seat, Weapon.CLAWS))
    if victim.power is Power.TRAITOR:
        traitor.join(scene, victim)
    else:
        scene.attack(victim.seat, Cause.MURDER)
