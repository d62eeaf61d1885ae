"""What the lab's report needs to know about a game, in English. The defaults suit any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from astrolabio.engine.codec import tag_of
from astrolabio.engine.dice import Draw
from astrolabio.engine.game import Game

State = TypeVar("State")
MoveT = TypeVar("MoveT")
Content = TypeVar("Content")


@dataclass(frozen=True)
class Design(Generic[MoveT]):
    """What a player builds with their first move, such as a race, and the level of each of its parts."""

    move: MoveT
    levels: Mapping[str, int]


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

    def ready_designs(self) -> Mapping[str, MoveT]:
        """Where players can design what they play as: the first moves that take a ready one, by name."""
        return {}

    def random_design(self, luck: Draw) -> Design[MoveT] | None:
        """One that is legal under the default options and wastes nothing, or None if this try failed."""
        return None


def title_of(move: Any) -> str:
    return tag_of(move).replace("_", " ").capitalize()
