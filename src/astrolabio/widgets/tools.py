"""Pages of a game's own that need no table and store nothing. `Game.tools` names a subclass of `Tools`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name
from typing import Any, ClassVar

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.widgets.page import Picks


@dataclass(frozen=True)
class Submission:
    """What was sent, which is nothing on a first visit. A file is its name and its first megabyte or so."""

    language: str
    form: Picks = field(default_factory=Picks)
    files: Mapping[str, tuple[str, bytes]] = field(default_factory=dict)


@dataclass(frozen=True)
class NewTable:
    players: int
    options: Any
    position: Any


@dataclass(frozen=True)
class Answer:
    """The inside of the page's one form. With a `table`, the site also offers to open that."""

    fields: Markup
    refused: bool = False
    table: NewTable | None = None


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
        """Whom that seat plays at a table that opens from a position."""
        return ""


@cache
def _tools_named(name: str) -> Tools:
    tools: Tools = resolve_name(name)()
    return tools


def tools_of(game: AnyGame) -> Tools | None:
    return _tools_named(game.tools) if game.tools else None
