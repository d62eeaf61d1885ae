"""All that a screen is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

from astrolabio.engine import Event, Game, Onlooker, Outcome, Prompt, Told, Viewer, Voice
from astrolabio.engine.match import Match

WIDGET_WORDS = Path(__file__).with_name("words")

MoveT = TypeVar("MoveT")
View = TypeVar("View")

# Fetches a viewer's events, oldest first: all of them, or only the last so many.
History = Callable[[Viewer, int | None], Sequence[Told]]

# In a link, the value of an instant pick that stays as it is when the link is followed.
KEPT = "*"


class Picks:
    """The fields of a query string or a form. Anybody can type them, so nothing here is trusted."""

    def __init__(self, pairs: str | Iterable[tuple[str, str]] = ()) -> None:
        self.pairs = parse_qsl(pairs, keep_blank_values=True) if isinstance(pairs, str) else list(pairs)

    def __contains__(self, name: str) -> bool:
        return bool(self.all(name))

    @cached_property
    def spelled(self) -> dict[str, str]:
        """Each field's values, joined by commas."""
        return {name: ",".join(self.all(name)) for name, _ in self.pairs}

    def all(self, name: str) -> list[str]:
        return [value for key, value in self.pairs if key == name]

    def get(self, name: str, default: str = "") -> str:
        return next(reversed(self.all(name)), default)

    def number(self, name: str) -> int | None:
        return next(reversed(self.numbers(name)), None)

    def numbers(self, name: str) -> list[int]:
        values = self.all(name)
        return [int(value) for value in values if len(value) < 10 and value.removeprefix("-").isdecimal()]

    def changed(self, **changes: object) -> "Picks":
        """A copy with these fields set: None removes one, and a list repeats it."""
        pairs = [(key, value) for key, value in self.pairs if key not in changes]
        for key, value in changes.items():
            values = value if isinstance(value, list | tuple) else () if value is None else (value,)
            pairs += [(key, str(item)) for item in values]
        return Picks(pairs)

    def only(self, names: Iterable[str]) -> "Picks":
        kept = set(names)
        return Picks((key, value) for key, value in self.pairs if key in kept)

    def __str__(self) -> str:
        return f"?{urlencode(self.pairs, safe=KEPT)}"


@lru_cache(maxsize=4_096, typed=True)
def _link(pairs: tuple[tuple[str, str], ...], kept: tuple[str, ...], /, **changes: object) -> str:
    """A board has hundreds of links, and mostly the same ones as last time."""
    return str(Picks(pairs).changed(**dict.fromkeys(kept, KEPT) | changes))


def _hashable(picks: Mapping[str, object]) -> dict[str, object]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in picks.items()}


class Drawing(NamedTuple):
    """A part in one of its cases."""

    case: dict[str, str]
    # None if the browser holds it already.
    html: str | None
    # Of the facts that it is drawn from, or else of the drawing itself.
    digest: str


@dataclass
class Ahead:
    """What has been drawn ahead for one page: see `ahead.py`."""

    # A hidden tab is drawn again before anybody can pick in it, so it gets only the case that it shows.
    is_wanted: bool = True
    # By the id of each part.
    parts: dict[str, list[Drawing]] = field(default_factory=dict)
    lights: list[str] = field(default_factory=list)
    # The stretches of the board that parts and lights have filled in.
    shown: list[str] = field(default_factory=list)
    # For `steady.py`: the digest of what all of this page is drawn under, and by digest, what has been drawn.
    setting: str = ""
    steady: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Page(Generic[MoveT, View]):
    game: Game[Any, MoveT, View, Any, Any]
    viewer: Viewer
    view: View
    choices: Sequence[MoveT]
    prompt: Prompt
    outcome: Outcome | None
    voice: Voice
    history: History
    # Who sits in each seat, and which seats bots play.
    names: Sequence[str]
    bots: frozenset[int] = frozenset()
    # What the player has picked so far: a tab, a piece, a half-made order.
    picks: Picks = field(default_factory=Picks)
    # When the prompt's next mark falls, at a table whose clock is running.
    next_mark_at: datetime | None = None
    # The picks that outlive a move and `fresh_link`.
    lasting: Sequence[str] = ()
    # The picks that the browser shows by itself, from what has been drawn `ahead`.
    instant: Sequence[str] = ()
    ahead: Ahead = field(default_factory=Ahead)
    # The seat's private notebook, which fields marked `data-note` write to.
    notes: Mapping[str, str] = field(default_factory=dict)
    # It shows a past moment, in a replay. Nothing can be played there.
    past: bool = False
    # At a table, where its own rules pages are, which show the content that it started with.
    rules_url: str = ""
    # Where seats have changed hands: a voice that names whoever held them at a given step.
    voice_at: Callable[[int], Voice] | None = None

    @classmethod
    def of_match(
        cls, match: Match, viewer: Viewer, language: str = "es", picks: str = ""
    ) -> "Page[Any, Any]":
        """For tests: the page that a table would give this viewer, made with no site."""
        view = match.view(viewer)
        voice = match.game.voice(language, view, (), [WIDGET_WORDS])
        return Page(
            game=match.game,
            viewer=viewer,
            view=view,
            choices=match.choices(viewer) if isinstance(viewer, int) else (),
            prompt=match.prompt.seen_by(viewer),
            outcome=match.outcome,
            voice=voice,
            history=lambda reader, last: match.events(reader)[-last if last else 0 :],
            names=[voice.name("seat", seat) for seat in range(match.players)],
            picks=Picks(picks),
        )

    @property
    def seat(self) -> int | None:
        return self.viewer if isinstance(self.viewer, int) else None

    @property
    def must_act(self) -> bool:
        return self.viewer in self.prompt.must and not self.past

    @cached_property
    def events(self) -> Sequence[Told]:
        return self._fetch(self.viewer, None)

    def latest_events(self, count: int) -> Sequence[Told]:
        return self._fetch(self.viewer, count)

    @cached_property
    def whole_story(self) -> Sequence[Told]:
        """Every event, secret ones too, once the game is over. It is empty until then."""
        return self._fetch(Onlooker.MASTER, None) if self.outcome else ()

    def narrate(self, event: Event) -> str:
        """An event from this page's history is told with the names of those who held the seats then."""
        told = self._fetched.get(id(event))
        return self.game.narrate(event, self.voice_at(told.step) if told and self.voice_at else self.voice)

    def as_of(self, event: Event) -> "Page[MoveT, View]":
        """This page, with the names that the seats had when an event of its history happened."""
        told = self._fetched.get(id(event))
        return self if told is None else self.with_names_at(told.step)

    def with_names_at(self, step: int) -> "Page[MoveT, View]":
        """This page, with each seat called after whoever held it at that step."""
        if self.voice_at is None:
            return self
        voice = self.voice_at(step)
        return replace(self, voice=voice, names=[voice.name("seat", n) for n in range(len(self.names))])

    @cached_property
    def _fetched(self) -> dict[int, Told]:
        """By the identity of the event, since two players of one seat may have done the very same thing."""
        return {}

    def _fetch(self, viewer: Viewer, last: int | None) -> Sequence[Told]:
        history = self.history(viewer, last)
        if self.voice_at is not None:
            self._fetched.update((id(told.event), told) for told in history)
        return history

    def picking(self, **changes: object) -> "Page[MoveT, View]":
        """This page with some picks changed. It shares the events that have been fetched so far."""
        page = object.__new__(type(self))
        vars(page).update(vars(self), picks=self.picks.changed(**changes))
        if not changes.keys().isdisjoint(self.lasting):
            vars(page).pop("_lasting", None)
        return page

    def link(self, **changes: object) -> str:
        """The address of this page with some picks changed."""
        return _link(tuple(self.picks.pairs), tuple(self.instant), **_hashable(changes))

    def fresh_link(self, **picks: object) -> str:
        """The address of this page with only these picks and the lasting ones."""
        return _link(*self._lasting, **_hashable(picks))

    @cached_property
    def _lasting(self) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]]:
        """The lasting picks, and the names of those that are instant."""
        kept = tuple(name for name in self.instant if name in self.lasting)
        return tuple(self.picks.only(self.lasting).pairs), kept

    def channel_link(self, channel: str) -> str:
        return f"{self.link(channel=channel)}#talk"

    def rule_link(self, chapter: str, anchor: str = "") -> str:
        rules = self.rules_url or f"/games/{self.game.id}/rules/"
        return f"{rules}{chapter}/" + (f"#{anchor}" if anchor else "")
