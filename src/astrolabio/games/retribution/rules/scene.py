"""What a rule works with during one step."""

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine import Dice, Event, Log
from astrolabio.games.retribution.board import Board, Death
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.events.deeds import Gamble, Rolled, Survived
from astrolabio.games.retribution.sheet import Finding, RealVote, Sheet
from astrolabio.games.retribution.state import Doom, State
from astrolabio.games.retribution.terms import Cause, Role


class Scene(Struct):
    """The state, and what lasts no longer than the step: who is guarded, hit, or has yet to fire."""

    state: State
    board: Board
    sheets: list[Sheet]
    content: Content
    dice: Dice
    log: Log
    guarded: int | None = None
    hit: list[Doom] = []
    fallen: list[tuple[int, tuple[int | None, ...]]] = []
    unannounced: list[Death] = []
    bequests: list[tuple[int, Event]] = []
    real_votes: tuple[RealVote, ...] = ()
    visions: list[tuple[Sheet, Finding]] = []

    def living(self) -> list[Sheet]:
        sheets = self.sheets
        return [sheets[seat] for seat in self.board.living]

    def holder(self, role: Role) -> Sheet | None:
        """The living player with this role."""
        for seat in self.board.living:
            if self.sheets[seat].role is role:
                return self.sheets[seat]
        return None

    def tell_team(self, event: Event) -> None:
        self.log.tell(self.state.living_team(), event)

    def order(self, sheet: Sheet, **orders: object) -> None:
        sheet.orders = replace(sheet.orders, **orders)

    def gamble(self, seat: int, gamble: Gamble, chance: int) -> bool:
        roll = self.dice.draw(gamble, seat).die(100)
        self.log.seal(Rolled(seat, gamble, roll, chance))
        return roll <= chance

    def attack(self, target: int, cause: Cause) -> None:
        """Hits the target, unless protected. `death.settle_hits` does the killing."""
        if target == self.guarded or self.sheets[target].shielded_until >= self.board.turn:
            self.log.seal(Survived(target))
        else:
            self.hit.append(Doom(target, cause))


def scene_of(state: State, content: Content, dice: Dice, log: Log) -> Scene:
    return Scene(state, state.board, state.sheets, content, dice, log)
