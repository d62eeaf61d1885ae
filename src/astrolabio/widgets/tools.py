"""Pages of a game's own that need no table and store nothing. `Game.tools` names a subclass of `Tools`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, ClassVar

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.widgets.page import Picks


@dataclass(frozen=True)
class Submission:
    """The form that was sent, empty on a first visit. A file is its name and about its first megabyte."""

    language: str
    form: Picks = field(default_factory=Picks)
    files: Mapping[str, tuple[str, bytes]] = field(default_factory=dict)
    # Sent by the language button, to see the same page again. The form then has the last answer's `again`.
    only_redraws: bool = False


@dataclass(frozen=True)
class NewTable:
    players: int
    options: Any
    position: Any


@dataclass(frozen=True)
class Answer:
    """The HTML inside the page's form. If there is a `table`, the site also offers to open it."""

    fields: Markup
    refused: bool = False
    table: NewTable | None = None
    # The fields that, added to the form, give this same answer: the button that was pressed, or the seed.
    again: Mapping[str, str] = field(default_factory=dict)


class Tools(ABC):
    """Each page is worded by the phrases `tool.<slug>` and `tool.<slug>.help` of its `voice`.

    The front page takes `tools.title`, `tools.help` and `tools.open` from the game's own words.
    """

    slugs: ClassVar[Sequence[str]]

    @abstractmethod
    def voice(self, game: AnyGame, language: str) -> Voice: ...

    @abstractmethod
    def answer(self, game: AnyGame, slug: str, submission: Submission) -> Answer: ...

    def seat_name(self, position: Any, seat: int) -> str:
        """At a table that opens from a position, the name of that seat's side: its empire, say."""
        return ""


def tools_of(game: AnyGame) -> Tools | None:
    return resolve_name(game.tools)() if game.tools else None
