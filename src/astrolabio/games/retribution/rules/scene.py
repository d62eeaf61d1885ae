"""What a rule works with during one step."""

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine import Dice, Event, Log
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.content.types import Content
from astrolabio.games.retribution.events import Gamble, Rolled, Survived
from astrolabio.games.retribution.state import Board, Death, Doom, Finding, Player, RealVote, State
from astrolabio.games.retribution.terms import Cause, Power


class Scene(Struct):
    """The state, and what lasts no longer than the step: who is guarded, hit, or has yet to fire."""

    state: State
    catalog: Catalog
    dice: Dice
    log: Log
    guarded: tuple[int, ...] = ()
    # The personnel list as the day began to close, with those who die in its close.
    personnel_at_close: tuple[int, ...] = ()
    hit: list[Doom] = []
    # The dead whose Blásters have yet to fire, each with their targets.
    fallen: list[tuple[int, tuple[int | None, ...]]] = []
    unannounced: list[Death] = []
    bequests: list[tuple[int, Event]] = []
    real_votes: tuple[RealVote, ...] = ()
    visions: list[tuple[Player, Finding]] = []

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def players(self) -> list[Player]:
        return self.state.players

    @property
    def content(self) -> Content:
        return self.catalog.content

    def living(self) -> list[Player]:
        return [self.players[seat] for seat in self.board.living]

    def holders(self, power: Power) -> list[Player]:
        return [player for player in self.living() if player.power is power]

    def tell_team(self, event: Event) -> None:
        self.log.tell(self.state.living_team(), event)

    def order(self, player: Player, **orders: object) -> None:
        player.orders = replace(player.orders, **orders)

    def gamble(self, seat: int, gamble: Gamble, chance: int) -> bool:
        roll = self.dice.draw(gamble, seat).die(100)
        self.log.seal(Rolled(seat, gamble, roll, chance))
        return roll <= chance

    def attack(self, target: int, cause: Cause) -> None:
        """Hits the target, unless protected. `death.settle_hits` does the killing."""
        if target in self.guarded or self.players[target].shielded_until >= self.board.turn:
            self.log.seal(Survived(target))
        else:
            self.hit.append(Doom(target, cause))
