"""Role cards, and the vote value with which their powers are paid."""

from collections.abc import Mapping

from msgspec import Struct

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events.deeds import Obstacle, PowerFailed, Targeted, VoteChanged
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import WHOLE_VOTE, Item, Role


class Card(Struct, frozen=True):
    role: Role
    free_uses: int = 0
    # What each use after the free ones takes from the vote, for good.
    price: int = 0
    item: Item | None = None
    vote: int = WHOLE_VOTE
    # The items that it crafts for fewer pieces.
    discounts: Mapping[Item, int] = {}

    def next_price(self, sheet: Sheet) -> int:
        return 0 if sheet.uses < self.free_uses else self.price

    def usable(self, sheet: Sheet) -> bool:
        return not sheet.knows_blocked and self.next_price(sheet) <= sheet.vote

    def check(self, sheet: Sheet) -> None:
        if sheet.role is not self.role:
            raise Refusal(Why.NOT_YOUR_POWER)
        if sheet.knows_blocked:
            raise Refusal(Why.BLOCKED)
        check_vote(sheet, self.next_price(sheet))

    def use(self, scene: Scene, sheet: Sheet) -> bool:
        """Spends one use, unless something is in the way."""
        if not exert(scene, sheet, self.next_price(sheet)):
            return False
        sheet.uses += 1
        return True

    def use_on_target(self, scene: Scene) -> tuple[Sheet, int] | None:
        """Who uses this card tonight, and on whom, if they ordered it and nothing is in the way."""
        sheet = scene.holder(self.role)
        if sheet is None or sheet.orders.target is None or not self.use(scene, sheet):
            return None
        scene.log.tell(sheet.seat, Targeted(sheet.seat, self.role, sheet.orders.target))
        return sheet, sheet.orders.target


def check_vote(sheet: Sheet, price: int) -> None:
    if price > sheet.vote:
        raise Refusal(Why.TOO_LITTLE_VOTE, price=price, vote=sheet.vote)


def exert(scene: Scene, sheet: Sheet, price: int = 0) -> bool:
    """Pays for a power. One that is blocked, or beyond the vote left, costs nothing and does nothing."""
    if sheet.seat in scene.state.hidden.blocked:
        sheet.knows_blocked = True
        fail(scene, sheet, Obstacle.BLOCKED)
        return False
    if price > sheet.vote:
        fail(scene, sheet, Obstacle.VOTE)
        return False
    change_vote(scene, sheet, -price)
    return True


def fail(scene: Scene, sheet: Sheet, obstacle: Obstacle) -> None:
    scene.log.tell(sheet.seat, PowerFailed(sheet.seat, obstacle))


def change_vote(scene: Scene, sheet: Sheet, change: int) -> None:
    """A vote value stays between nothing and what it started as."""
    vote = max(0, min(sheet.full_vote, sheet.vote + change))
    if vote != sheet.vote:
        scene.log.tell(sheet.seat, VoteChanged(sheet.seat, vote - sheet.vote, vote))
        sheet.vote = vote
