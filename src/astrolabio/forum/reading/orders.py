"""Moves as people type them. `docs/authors/orders.md` tells a game's author how to offer them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from astrolabio.engine import Game, Refusal, SuppliedRoll, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.forum.files import FORUM_WORDS
from astrolabio.forum.reading.names import Directory

MoveT = TypeVar("MoveT")
View = TypeVar("View")


@dataclass(frozen=True)
class Context(Generic[MoveT, View]):
    """All that a reader of orders is given: what one seat knows, and never the state."""

    game: Game[Any, MoveT, View, Any, Any]
    seat: int
    view: View
    # Empty while the seat cannot act.
    choices: Sequence[MoveT]
    # It has the game's words and the forum's. Clean forms are written in its language, and read in either.
    voice: Voice
    # The players' names, by seat, and the other names that each goes by.
    names: Sequence[str]
    other_names: Sequence[Sequence[str]] = ()
    # Whether players may roll their own dice, and type the result beside an order.
    brought_dice: bool = False
    # The clean forms of this seat's earlier messages that have not been played yet, and so are not in `view`.
    waiting: Sequence[str] = ()

    @cached_property
    def seats(self) -> Directory[int]:
        others = ((name, seat) for seat, names in enumerate(self.other_names) for name in names)
        return Directory([*((name, seat) for seat, name in enumerate(self.names)), *others])


def context_of(
    game: Game[Any, MoveT, View, Any, Any],
    state: Any,
    seat: int,
    language: str,
    names: Sequence[str],
    *,
    other_names: Sequence[Sequence[str]] = (),
    brought_dice: bool = False,
    waiting: Sequence[str] = (),
) -> Context[MoveT, View]:
    view, prompt = game.view(state, seat), game.prompt(state)
    acts = game.outcome(state) is None and (seat in prompt.must or seat in prompt.may)
    choices = game.choices(state, seat) if acts else ()
    voice = game.voice(language, view, names, (FORUM_WORDS,))
    return Context(game, seat, view, choices, voice, names, other_names, brought_dice, waiting)


@dataclass(frozen=True)
class Order:
    # As the player wrote them.
    words: str
    clean: str
    # The roll that the player brought, such as "+4". The clean form holds it too.
    dice: str = ""


@dataclass(frozen=True)
class Doubt:
    """It may be meant as an order, and nothing of it is played until somebody settles it."""

    words: str
    # The context's voice can explain it. It tells nothing that the seat does not know.
    why: Refusal
    # The clean forms that it may have meant, the likeliest first.
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Chatter:
    """Words that order nothing: a greeting, a question, a quotation, or what was struck out."""

    words: str


Reading = Order | Doubt | Chatter


@dataclass(frozen=True)
class Resign:
    """The seat leaves the game. That is a step of its own in a record, and not one of the game's moves."""


class Orders(ABC, Generic[MoveT, View]):
    """How a game's moves are typed. A game names its subclass in `Game.orders`."""

    @abstractmethod
    def understand(self, message: str, context: Context[MoveT, View]) -> Sequence[Reading]:
        """Accounts for every word of a message as it was typed, markup and all, in the order written.

        It plays nothing and raises nothing: what cannot be read is a `Doubt`.
        """

    @abstractmethod
    def moves(self, clean: str, context: Context[MoveT, View]) -> Sequence[MoveT | Resign]:
        """What one clean form comes to now, to be played in order, all or none. Raises `Refusal`.

        Make the context after the clean forms before this one have been played: they may change its meaning.
        """

    @abstractmethod
    def clean_form(self, move: MoveT, context: Context[MoveT, View]) -> str:
        """One line of plain text, from which `moves` gives back this move."""

    def rolls(self, clean: str, context: Context[MoveT, View]) -> Sequence[SuppliedRoll]:
        """The dice that a clean form brings. Ask with the same context as `moves`, before playing them."""
        return ()


def orders_of(game: AnyGame) -> Orders[Any, Any] | None:
    return resolve_name(game.orders)() if game.orders else None
