"""Humano traidor: wins with the Aliens without knowing them, and kills by naming somebody's role."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Attacked, GenesGained, Obstacle, TraitorJoined, Weapon
from astrolabio.games.retribution.moves import Adopt, Hunt
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.powers.using import change_vote, check_vote, fail, spend_use
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Finding, Guess, Player, State
from astrolabio.games.retribution.terms import Cause, Power


def order_hunt(scene: Scene, player: Player, move: Hunt) -> None:
    if not player.hunter:
        raise Refusal(Why.NOT_YOUR_POWER)
    checks.by_night(scene.board)
    checks.foe(scene.state, player, move.target)
    checks.in_play(scene.board, move.role)
    check_vote(player, player.next_cost)
    scene.order(player, hunt=Guess(move.target, move.role))


def hunts(scene: Scene) -> None:
    """The Role + Player kill, which the Aprendiz may have inherited."""
    for player in scene.living():
        guess = player.orders.hunt
        if guess is None:
            continue
        if guess.seat not in scene.board.living:
            fail(scene, player, Obstacle.TARGET_DEAD)
        elif scene.state.allied(player.seat, guess.seat):
            fail(scene, player, Obstacle.TEAMMATE)
        elif spend_use(scene, player):
            scene.log.tell(player.seat, Attacked(player.seat, guess.seat, Weapon.HUNT, guess.role))
            prey = scene.players[guess.seat]
            if prey.role == guess.role and prey.alien and player.power is Power.TRAITOR:
                join(scene, player)
            elif prey.role == guess.role:
                scene.attack(guess.seat, Cause.MURDER)


def joins_by_his_vote(scene: Scene) -> None:
    for player in scene.holders(Power.TRAITOR):
        vote = scene.board.votes[player.seat]
        if player.seat not in scene.state.team.members and vote is not None and scene.players[vote].alien:
            join(scene, player)


def join(scene: Scene, player: Player) -> None:
    team, day = scene.state.team, scene.board.day
    player.findings += tuple(Finding(day, seat, alien=scene.players[seat].alien) for seat in team.members)
    for seat in scene.state.living_team():
        scene.players[seat].findings += (Finding(day, player.seat, player.role, alien=False),)
    team.members = tuple(sorted((*team.members, player.seat)))
    scene.tell_team(TraitorJoined(player.seat, team.members))


def can_adopt(state: State, player: Player) -> bool:
    if not player.hunter or player.power is not Power.TRAITOR or player.seat not in state.team.members:
        return False
    return not any(state.players[seat].alien for seat in state.living_team())


def adopt(scene: Scene, player: Player, move: Adopt) -> None:
    """Once the Aliens are dead, a joined Traitor trades his kill for one Alien ability and a whole vote."""
    if not can_adopt(scene.state, player):
        raise Refusal(Why.CANNOT_ADOPT)
    if move.gene not in scene.board.genes:
        raise Refusal(Why.NOT_ON_OFFER)
    player.genes = (move.gene,)
    player.hunter = False
    scene.order(player, hunt=None)
    scene.log.tell(player.seat, GenesGained(player.seat, player.genes))
    change_vote(scene, player, player.full_vote)
