"""All that a bot is given."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from astrolabio.engine.dice import Dice, Draw, Seed

if TYPE_CHECKING:
    from astrolabio.engine.game import Game

State = TypeVar("State")
MoveT = TypeVar("MoveT")
View = TypeVar("View")


class Sight(Generic[State, MoveT, View]):
    """One seat's view and choices, worked out only if the bot asks for them."""

    def __init__(
        self, game: "Game[State, MoveT, View, Any, Any]", state: State, seat: int, seed: Seed, own_moves: int
    ) -> None:
        self.game = game
        self.seat = seat
        self.__state = state
        self.__dice = Dice(f"bot|{seed}|{seat}|{own_moves}")

    @cached_property
    def view(self) -> View:
        return self.game.view(self.__state, self.seat)

    @cached_property
    def choices(self) -> Sequence[MoveT]:
        return self.game.choices(self.__state, self.seat)

    @cached_property
    def luck(self) -> Draw:
        """The bot's own randomness, which depends on its seed and on how many moves it has made."""
        return self.__dice.draw("luck")

    def redeal(self) -> State:
        """A new guess at the whole state on each call."""
        return self.game.redeal(self.__state, self.seat, self.__dice)


Bot = Callable[[Sight[Any, Any, Any]], Any]
