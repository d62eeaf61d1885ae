"""How a game looks. A screen's folder holds its `templates`, `static` files and `rules` pages."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, cast

from jinja2 import Environment
from markupsafe import Markup

from astrolabio.engine import Event, Move, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.widgets import plain
from astrolabio.widgets.fields import read_fields
from astrolabio.widgets.guide import Lesson
from astrolabio.widgets.motions import Motion
from astrolabio.widgets.page import Page, Picks
from astrolabio.widgets.templating import environment, render

MoveT = TypeVar("MoveT")
View = TypeVar("View")


class Awaited(NamedTuple):
    """Something that waits for the máster to resolve it by hand."""

    title: str
    about: str
    # What the players have answered.
    lines: Sequence[str]
    # The fields of the correction that she need not fill in.
    given: Mapping[str, str]
    # Why she cannot resolve it yet, which is shown instead of the form.
    not_yet: str = ""


class Screen(Generic[MoveT, View]):
    """This base class is the plain screen, which plays any game: the view, and a button for each choice."""

    accent: ClassVar[str] = "#8fb4ff"
    # What the page is built around. With "thread", the board stands beside the posts.
    centre: ClassVar[Literal["board", "thread"]] = "board"
    # The picks that outlive a move, such as an open tab.
    lasting: ClassVar[Sequence[str]] = ()
    # The picks that show only in parts and lights, so that the browser can show them with no request.
    instant: ClassVar[Sequence[str]] = ()
    # The phases that open with nothing on the board yet. A replay starts after them.
    setup_phases: ClassVar[Sequence[str]] = ()
    # The tag of the correction that settles what `awaited` lists. Its form is shown there, and only there.
    settled_by: ClassVar[str] = ""

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @cached_property
    def env(self) -> Environment:
        return environment(self.folder() / "templates")

    def render(self, template: str, voice: Voice, /, **context: object) -> Markup:
        return render(self.env, template, voice, **context)

    def board(self, page: Page[MoveT, View]) -> Markup:
        """The HTML of the game's part of the page, usually made with `render`."""
        view: Any = page.view
        return self.render(
            "widgets/plain_board.html",
            page.voice,
            page=page,
            facts=plain.facts(view, page.voice),
            grids=plain.grids(view, page.voice),
            moves=[(move, self.describe_move(move, page)) for move in page.choices],
        )

    def board_facts(self, page: Page[MoveT, View]) -> object:
        """All that the board is drawn from, where others' moves often leave it as it is. None says "all"."""
        return None

    def heading(self, page: Page[MoveT, View]) -> str:
        """Where the game stands, for the line on top."""
        return page.voice.say(f"phase.{page.prompt.phase}", number=page.prompt.number)

    def wanted(self, page: Page[MoveT, View]) -> str:
        """What is asked of a seat that must act, in a few words, for the line on top."""
        return ""

    def alerts(self, page: Page[MoveT, View]) -> Iterable[str]:
        """What nobody should miss, such as a truce, each in a few words. They stand under the line on top."""
        return ()

    def motions(self, event: Event, page: Page[MoveT, View]) -> Iterable[Motion]:
        """What is seen to move for an event that is new to the viewer. `page` is as the game stands now."""
        return ()

    def decided_by(self, page: Page[MoveT, View]) -> str:
        """Once the game is over, a sentence on what settled it, such as a tie-break."""
        return ""

    def lessons(self, page: Page[MoveT, View]) -> Iterable[Lesson]:
        """What a newcomer in this seat should be told now, in order. The first unread one is shown."""
        return ()

    @property
    def teaches(self) -> bool:
        return type(self).lessons is not Screen.lessons

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        """A picture for the front page: an `<svg>` with a viewBox of 480 by 270, styled by attributes."""
        return self.render("widgets/plain_cover.html", voice)

    def seat_label(self, options: Any, players: int, seat: int, voice: Voice) -> str:
        """What somebody choosing a seat should know of it, such as its side."""
        return ""

    def read_move(self, form: Picks, page: Page[MoveT, View]) -> object:
        """The move, or its plain data, that a form stands for. May raise `Refusal`."""
        return read_fields(page.game.move_type, form)

    def describe_move(self, move: MoveT, page: Page[MoveT, View]) -> str:
        """A move that is suggested to this seat, as a short instruction."""
        return plain.move_label(cast(Move, move), page.voice)

    def above_composer(self, page: Page[MoveT, View]) -> Markup:
        return Markup()

    def thread_entry(self, event: Event, page: Page[MoveT, View]) -> Markup:
        """How an event with `in_thread` is drawn among the posts."""
        return Markup.escape(page.narrate(event))

    def post_help(self, page: Page[MoveT, View]) -> str:
        """A line under the thread's text box, such as how to vote inside a post."""
        return ""

    def move_for_vote(self, target: int | None, page: Page[MoveT, View]) -> MoveT | None:
        """The move for a post in the thread that votes for that seat. A `target` of None withdraws the vote.

        Only a game that overrides this has its posts read for votes. If the move is refused, so is the post.
        """
        return None

    @property
    def takes_votes(self) -> bool:
        return type(self).move_for_vote is not Screen.move_for_vote

    def option_choices(self, field: str, game: AnyGame, voice: Voice) -> Mapping[Any, str]:
        """The values that a host can give an option, with their names, where they depend on the content."""
        return {}

    def correction_choices(self, field: str, page: Page[MoveT, View]) -> Mapping[Any, str]:
        """The values that the máster can give a correction's field, with their names. If none, she types."""
        return {}

    def awaited(self, page: Page[MoveT, View]) -> Iterable[Awaited]:
        """For the máster's console and desk. `page` is hers."""
        return ()

    def rules_source(self, source: str, game: AnyGame, language: str) -> str:
        """A rules page before Jinja reads it, for a game whose variants rename things."""
        return source

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        """What the rules pages can use besides `content`: functions that draw diagrams, say."""
        return {}

    def draw_entry(self, section: str, entry: Any, game: AnyGame, voice: Voice) -> Markup:
        """One entry of the content, such as a card, as the workshop shows it while it is being typed."""
        return Markup()

    def draw_section(self, section: str, chosen: str | None, game: AnyGame, voice: Voice) -> Markup:
        """A picture of a whole section, such as a map, to tap in the workshop. `chosen` is the open entry."""
        return Markup()


@cache
def _screen_named(name: str | None) -> Screen[Any, Any]:
    return resolve_name(name)() if name else Screen()


def screen_of(game: AnyGame) -> Screen[Any, Any]:
    return _screen_named(game.screen)
