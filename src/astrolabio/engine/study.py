"""What the lab's report needs to know about a game, in English. The defaults suit any game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from astrolabio.engine.codec import tag_of
from astrolabio.engine.game import Game

State = TypeVar("State")
MoveT = TypeVar("MoveT")
Content = TypeVar("Content")


class Study(Generic[State, MoveT, Content]):
    """Its methods get the state of a finished match."""

    # What `length` counts, in the plural.
    unit: ClassVar[str] = "phases"

    def __init__(self, game: Game[State, MoveT, Any, Any, Content]) -> None:
        self.game = game
        self.voice = game.voice("en")

    def length(self, state: State) -> int:
        return self.game.prompt(state).number

    def traits(self, state: State, seat: int, moves: Sequence[MoveT]) -> Mapping[str, str]:
        """What a seat played as, such as `{"Side": "Crew"}`. `moves` are all that it played."""
        return {}

    def uses(self, move: MoveT) -> Iterable[tuple[str, str]]:
        """What a move makes use of, each as a heading and a name, such as `("Cards bought", "Obelisk")`."""
        return [("Moves", title_of(move))]


def title_of(move: Any) -> str:
    return tag_of(move).replace("_", " ").capitalize()
