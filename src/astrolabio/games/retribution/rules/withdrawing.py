"""Taking back a vote or an order. Taking back what was never given does nothing."""

from astrolabio.games.retribution.moves import OrderKind, Withdraw
from astrolabio.games.retribution.rules import voting
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import NO_AIMS, NO_ORDERS, Player

ORDER_FIELDS = {
    OrderKind.ROOM: ("room",),
    OrderKind.TARGET: ("target",),
    OrderKind.HUNT: ("hunt",),
    OrderKind.PERSONNEL: ("personnel",),
    OrderKind.AUDIT: ("audit",),
    OrderKind.BRIDGE: ("door", "course"),
    OrderKind.STANCE: ("stance",),
    OrderKind.PLEDGE: ("pledge",),
    OrderKind.SEARCH: ("search",),
    OrderKind.BIDS: ("bids",),
    OrderKind.PLAN: ("plan", "corpse"),
    OrderKind.ANSWER: ("answer",),
    OrderKind.REQUEST: ("request",),
}


def withdraw(scene: Scene, player: Player, move: Withdraw) -> None:
    team = scene.state.team
    match move.order:
        case OrderKind.VOTE:
            voting.withdraw(scene, player.seat)
        case OrderKind.DECLARATION:
            stances.declare(scene, player.seat, None)
        case OrderKind.KILL:
            team.kill = None if player.alien else team.kill
        case OrderKind.ROLE_LIST:
            team.role_list = None if player.alien else team.role_list
        case OrderKind.GENE:
            genes.cancel(team, player.seat)
        case OrderKind.AIMS:
            player.aims = NO_AIMS
        case OrderKind.SUCCESSOR:
            player.successor = None
        case OrderKind.HEIR:
            player.heir = None
        case _:
            scene.order(player, **{field: getattr(NO_ORDERS, field) for field in ORDER_FIELDS[move.order]})
