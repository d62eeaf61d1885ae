"""Using a power, and paying for it with vote value."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import Obstacle, PowerFailed, Targeted, VoteChanged
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Power


def check_power(player: Player, power: Power) -> None:
    if player.power is not power:
        raise Refusal(Why.NOT_YOUR_POWER)
    if player.knows_blocked:
        raise Refusal(Why.BLOCKED)
    check_vote(player, player.next_cost)


def spend_use(scene: Scene, player: Player) -> bool:
    """False, with nothing spent, if the player is blocked or cannot pay."""
    if not exert(scene, player, player.next_cost):
        return False
    player.uses += 1
    return True


def visits(scene: Scene, power: Power) -> list[tuple[Player, int]]:
    """Spends a use for each holder who named a target tonight, and gives those who could, with it."""
    made = []
    for player in scene.holders(power):
        if player.orders.target is not None and spend_use(scene, player):
            scene.log.tell(player.seat, Targeted(player.seat, player.role, player.orders.target, power))
            made.append((player, player.orders.target))
    return made


def check_vote(player: Player, price: int) -> None:
    if price > player.vote:
        raise Refusal(Why.TOO_LITTLE_VOTE, price=price, vote=player.vote)


def exert(scene: Scene, player: Player, price: int = 0) -> bool:
    """Pays for a power. One that is blocked, or beyond the vote left, costs nothing and does nothing."""
    if player.seat in scene.state.hidden.blocked:
        player.knows_blocked = True
        fail(scene, player, Obstacle.BLOCKED)
        return False
    if price > player.vote:
        fail(scene, player, Obstacle.VOTE)
        return False
    change_vote(scene, player, -price)
    return True


def fail(scene: Scene, player: Player, obstacle: Obstacle) -> None:
    scene.log.tell(player.seat, PowerFailed(player.seat, obstacle))


def change_vote(scene: Scene, player: Player, change: int) -> None:
    """A vote value stays between nothing and what it started as."""
    vote = max(0, min(player.full_vote, player.vote + change))
    if vote != player.vote:
        scene.log.tell(player.seat, VoteChanged(player.seat, vote - player.vote, vote))
        player.vote = vote
