"""What every rule needs at hand while one move is carried out."""

from functools import lru_cache

from astrolabio.engine import Dice, Log
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import Trigger
from astrolabio.games.imperium.state import State
from astrolabio.games.imperium.table import Ask, Step, Turn


class Play:
    __slots__ = ("announce", "catalog", "checkpoint", "dice", "hand", "house", "state", "tell", "turn")

    def __init__(self, state: State, catalog: Catalog, dice: Dice, log: Log) -> None:
        self.state = state
        self.catalog = catalog
        self.dice = dice
        self.announce = log.announce
        self.tell = log.tell
        # Stored in the state only once the move has been accepted.
        self.checkpoint = state.checkpoint
        # The house and the hand are those of the seat whose turn it is.
        self.turn = turn = state.turn
        self.house = state.houses[turn.seat]
        self.hand = state.hands[turn.seat]

    def give_turn(self, seat: int) -> None:
        state = self.state
        self.turn = state.turn = Turn(seat)
        self.house = state.houses[seat]
        self.hand = state.hands[seat]

    def no_way_back(self) -> None:
        """Something hidden has come to light, so the turn can no longer be taken back."""
        self.checkpoint = None

    def ask(self, ask: Ask, effect: str, times: int = 1) -> None:
        self.turn.steps += (Step(ask, effect),) * times

    def queue(self, source: str, slot: str) -> None:
        """Adds a piece's effects to those that the turn has yet to resolve."""
        self.turn.steps += _steps_of(self.catalog, source, slot)

    def trigger(self, trigger: Trigger, icon: str | None = None) -> None:
        """Sets off the leader's standing ability, if this is what it waits for."""
        if name := self.house.leader:
            leader = self.catalog.leaders[name]
            if leader.on is trigger and (not leader.icons or icon in leader.icons):
                self.queue(name, "standing")


@lru_cache(maxsize=1024)
def _steps_of(catalog: Catalog, source: str, slot: str) -> tuple[Step, ...]:
    clauses = catalog.slots[source, slot]
    return tuple(Step(Ask.PAY if clause.effect.pay else Ask.GAIN, clause.key) for clause in clauses)
