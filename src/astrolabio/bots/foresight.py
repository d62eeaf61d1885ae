"""What the search bot needs to be told about a game. The defaults suit any short game."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeVar

from astrolabio.engine import Game, Sight
from astrolabio.engine.game import AnyGame

State = TypeVar("State")
MoveT = TypeVar("MoveT")
View = TypeVar("View")
Content = TypeVar("Content")

_RIVAL_MOVES = 7


class Foresight(Generic[State, MoveT, View, Content]):
    """Its methods never get the real state: only redeals, and states that were played on from them."""

    # How many moves one search may play in its imagined games.
    budget: ClassVar[int] = 1000
    # How far ahead of the usual move another must be, in standard errors, to be played instead.
    caution: ClassVar[float] = 0.5

    def __init__(self, game: Game[State, MoveT, View, Any, Content]) -> None:
        self.game = game

    def usual(self, sight: Sight[State, MoveT, View]) -> MoveT:
        """The move to beat."""
        return self.game.heuristic(sight)

    def imagined(self, sight: Sight[State, MoveT, View]) -> MoveT:
        """What every seat plays in imagined games."""
        return self.usual(sight)

    def reaction(self, sight: Sight[State, MoveT, View]) -> MoveT | None:
        """What the search bot does at a table when it may act and need not."""
        return self.game.reaction(sight)

    def candidates(self, sight: Sight[State, MoveT, View], usual: MoveT) -> Sequence[MoveT]:
        """Legal moves that might beat the `usual` one. With none, there is no search."""
        moves: Sequence[Any] = sight.choices
        return sight.luck.sample((move for move in moves if not move.aside), _RIVAL_MOVES)

    def guess(self, sight: Sight[State, MoveT, View]) -> State:
        """A guess at the whole state, in which to try the candidates."""
        return sight.redeal()

    def clock(self, state: State) -> int:
        """How far the game has got: its round, say. An imagined game stops when this reaches `horizon`."""
        return 0

    def horizon(self, state: State) -> int:
        return self.clock(state) + 1

    def worth(self, state: State, seat: int) -> float:
        """How good this state is for the seat, in any unit. Higher is better."""
        outcome = self.game.outcome(state)
        return 1 / len(outcome.winners) if outcome and seat in outcome.winners else 0.0


AnyForesight = Foresight[Any, Any, Any, Any]


def foresight_of(game: AnyGame) -> AnyForesight:
    return resolve_name(game.foresight)(game) if game.foresight else Foresight(game)
