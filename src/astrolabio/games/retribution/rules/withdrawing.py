"""Taking back a vote or an order. Taking back what was never given does nothing."""

from astrolabio.games.retribution.moves import OrderKind, Withdraw
from astrolabio.games.retribution.rules import stances, voting
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import NO_AIMS, NO_ORDERS, Sheet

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
}


def withdraw(scene: Scene, sheet: Sheet, move: Withdraw) -> None:
    team = scene.state.team
    match move.order:
        case OrderKind.VOTE:
            voting.withdraw(scene, sheet.seat)
        case OrderKind.DECLARATION:
            stances.declare(scene, sheet.seat, None)
        case OrderKind.KILL:
            team.kill = None if sheet.alien else team.kill
        case OrderKind.ROLE_LIST:
            team.role_list = None if sheet.alien else team.role_list
        case OrderKind.GENE:
            genes.cancel(team, sheet.seat)
        case OrderKind.AIMS:
            sheet.aims = NO_AIMS
        case OrderKind.SUCCESSOR:
            sheet.successor = None
        case OrderKind.HEIR:
            sheet.heir = None
        case _:
            scene.order(sheet, **{field: getattr(NO_ORDERS, field) for field in ORDER_FIELDS[move.order]})
