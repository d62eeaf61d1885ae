"""What the rules work on during one step."""

from msgspec import Struct

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.types import Trigger
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.state import Checkpoint, Hand, House, Pending, State, Turn
from astrolabio.games.imperium.terms import Ask


class Scene(Struct):
    """Its `house` and its `hand` are those of the seat whose turn it is."""

    state: State
    catalog: Catalog
    dice: Dice
    log: Log
    # What a take-back would restore. It goes into the state only once the step has been accepted.
    checkpoint: Checkpoint | None = None

    @property
    def turn(self) -> Turn:
        return self.state.turn

    @property
    def house(self) -> House:
        return self.state.houses[self.state.turn.seat]

    @property
    def hand(self) -> Hand:
        return self.state.hands[self.state.turn.seat]

    def playing(self, seat: int) -> House:
        if seat not in self.state.clockwise(0):
            raise Refusal(Why.NOT_PLAYING)
        return self.state.houses[seat]

    def give_turn(self, seat: int) -> None:
        self.state.turn = Turn(seat)

    def no_way_back(self) -> None:
        """Something hidden has come to light, so the turn can no longer be taken back."""
        self.checkpoint = None

    def ask(self, ask: Ask, effect: str, times: int = 1) -> None:
        self.turn.steps += (Pending(ask, effect),) * times

    def queue(self, source: str, slot: str) -> None:
        """Adds a piece's effects to those that the turn has yet to resolve."""
        for clause in self.catalog.slots[source, slot]:
            self.ask(Ask.PAY if clause.effect.pay else Ask.GAIN, clause.key)

    def trigger(self, trigger: Trigger, icon: str | None = None) -> None:
        """Sets off the leader's standing ability, if this is what it waits for."""
        leader = self.catalog.leaders.get(self.house.leader or "")
        if leader and leader.acts_on(trigger, icon):
            self.queue(leader.id, "standing")
