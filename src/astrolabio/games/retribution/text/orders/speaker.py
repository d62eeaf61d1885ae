"""Who is writing, and what their earlier words have left for a pronoun or a correction to point at."""

from dataclasses import dataclass

from astrolabio.engine import Refusal
from astrolabio.forum.reading.orders import Resign
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.moves import AnyMove, OrderKind
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.incidents import stances
from astrolabio.games.retribution.rules.powers import soldier
from astrolabio.games.retribution.state import Board
from astrolabio.games.retribution.terms import Item, Power
from astrolabio.games.retribution.text.orders.tokens import OrderContext


@dataclass(frozen=True)
class GiveAllPieces:
    """How many that is depends on what has been played when its turn comes."""

    to: int


Deed = AnyMove | GiveAllPieces | Resign

_ORDER_KINDS: dict[type, OrderKind] = {
    moves.Vote: OrderKind.VOTE,
    moves.Go: OrderKind.ROOM,
    moves.Target: OrderKind.TARGET,
    moves.Hunt: OrderKind.HUNT,
    moves.Kill: OrderKind.KILL,
    moves.Shoot: OrderKind.GENE,
    moves.DamageHull: OrderKind.GENE,
    moves.SabotageEngine: OrderKind.GENE,
    moves.ListRoles: OrderKind.ROLE_LIST,
    moves.Audit: OrderKind.AUDIT,
    moves.VoteDoor: OrderKind.BRIDGE,
    moves.VoteCourse: OrderKind.BRIDGE,
    moves.Pledge: OrderKind.PLEDGE,
    moves.Search: OrderKind.SEARCH,
    moves.Bid: OrderKind.BIDS,
    moves.VotePlan: OrderKind.PLAN,
    moves.Answer: OrderKind.ANSWER,
    moves.Request: OrderKind.REQUEST,
    moves.Aim: OrderKind.AIMS,
    moves.NameSuccessor: OrderKind.SUCCESSOR,
    moves.NameHeir: OrderKind.HEIR,
}


def order_kind(board: Board, deed: Deed) -> OrderKind | None:
    """None for what takes effect at once, and cannot be taken back."""
    match deed:
        case moves.TakeStance(stance):
            return OrderKind.DECLARATION if stances.is_open(board, stance) else OrderKind.STANCE
        case moves.Reorder(now=False):
            return OrderKind.PERSONNEL
    return _ORDER_KINDS.get(type(deed))


def slot(board: Board, deed: Deed) -> object:
    """Of two orders with the same slot, only the later one stands."""
    if isinstance(deed, moves.Aim):
        return deed.gun
    kind = order_kind(board, deed)
    return type(deed) if kind in (None, OrderKind.BRIDGE) else kind


class Speaker:
    def __init__(self, context: OrderContext) -> None:
        view = context.view
        if view.me is None:
            raise Refusal(Why.NOT_LIVING)
        self.view, self.board, self.me = view, view.board, view.me
        self.content, self.catalog = context.game.content, catalog_of(context.game)
        self.items = list(view.me.items)
        self.aliens = [one.seat for one in view.comrades if one.strain and one.seat in self.board.living]
        self.standing = {move.order for move in context.choices if isinstance(move, moves.Withdraw)}
        self.is_ready = moves.NotReady() in context.choices
        self.personnel = view.me.orders.personnel or view.personnel
        self.victim = view.team.kill.target if view.team and view.team.kill else None
        self.killer = view.team.kill.killer if view.team and view.team.kill else None
        self.killer = None if self.killer == view.me.seat else self.killer
        # The killer, where the message names him before his victim.
        self.volunteer: int | None = None
        self.bids = view.me.orders.bids
        # What "it" and "her" stand for.
        self.last_item: Item | None = None
        self.last_seats: list[int] = []

    @property
    def guns(self) -> range:
        first = soldier.OWN_GUN if self.me.power is Power.SOLDIER else 1
        return range(first, 1 + self.items.count(Item.BLASTER))

    def note(self, deed: Deed) -> None:
        """Takes it that the deed will be played."""
        if kind := order_kind(self.board, deed):
            self.standing.add(kind)
        match deed:
            case moves.Craft(item) | moves.Collect(_, item):
                self.items.append(item)
            case moves.Use(item) | moves.Discard(item) | moves.Dismantle(item) | moves.GiveItem(_, item):
                if item in self.items:
                    self.items.remove(item)
            case moves.Withdraw(order):
                self.standing.discard(order)
            case moves.Reorder(order):
                self.personnel = order
            case moves.Kill(target, killer):
                self.victim, self.killer = target, killer
            case moves.Bid(bids):
                self.bids = bids
            case moves.Ready() | moves.NotReady():
                self.is_ready = isinstance(deed, moves.Ready)
