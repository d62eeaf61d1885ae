"""The protocol that every game implements. `docs/writing-a-game.md` walks through it."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from astrolabio.engine.codec import tag_of
from astrolabio.engine.dice import Dice, Draw
from astrolabio.engine.events import Event, Log, Viewer
from astrolabio.engine.moves import Correction
from astrolabio.engine.progress import THREAD, Channel, Outcome, Prompt
from astrolabio.engine.refusal import Refusal, Why
from astrolabio.engine.sight import Sight
from astrolabio.engine.words import Namer, Voice, phrasebook

State = TypeVar("State")
MoveT = TypeVar("MoveT")
View = TypeVar("View")
Options = TypeVar("Options")
Content = TypeVar("Content")


class Nothing(Struct, frozen=True, forbid_unknown_fields=True):
    """The options, or the content, of a game that has none."""


class Preset(Struct, frozen=True):
    """A ready kind of table. Worded by the phrases `preset.<id>` and `preset.<id>.help`."""

    id: str
    players: int
    options: Mapping[str, object] = {}
    # The time per turn that it proposes for a table of people.
    turn_seconds: int | None = None


class Secret(Struct, Generic[State], frozen=True):
    """One thing that a seat must not learn until the rules reveal it."""

    name: str
    # Changes this secret alone, in place, in a way that the seat cannot know. False if there is none now.
    alter: Callable[[State, int, Draw], bool]
    # The events, whoever gets them, that mark a step in which the rules may give it away.
    revealed_by: tuple[type[Event], ...]


class Game(ABC, Generic[State, MoveT, View, Options, Content]):
    """A game's rules over one set of content: functions of plain data, with no I/O, clock or globals."""

    id: ClassVar[str]
    name: ClassVar[str]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    # Raised whenever a record could replay differently.
    rules_version: ClassVar[int] = 1
    # Raised whenever stored states or events need `upgrade`.
    data_format: ClassVar[int] = 1

    state_type: ClassVar[Any]
    view_type: ClassVar[Any]
    options_type: ClassVar[Any] = Nothing
    content_type: ClassVar[Any] = Nothing
    # Unions of every kind of `Move`, `Event` and `Correction`.
    move_type: ClassVar[Any]
    event_type: ClassVar[Any]
    correction_type: ClassVar[Any] = None
    refusals: ClassVar[type[StrEnum]]

    # The first one is what "play now against bots" opens.
    presets: ClassVar[Sequence[Preset]]
    secrets: ClassVar[Sequence[Secret[Any]]]
    # Named as "module:attribute", so that the rules load without them: a `Screen`, a `typer.Typer`,
    # what can be copied to a forum, and pages of its own on the site.
    screen: ClassVar[str | None] = None
    commands: ClassVar[str | None] = None
    exports: ClassVar[str | None] = None
    tools: ClassVar[str | None] = None
    # Likewise, a `bots.foresight.Foresight` for the search bot, and a `engine.study.Study` for the lab.
    foresight: ClassVar[str | None] = None
    study: ClassVar[str | None] = None

    def __init__(self, content: Content) -> None:
        self.content = content

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def load_content(cls, pack: Path | None) -> Content:
        """The game's own content, changed by the files in an admin's `pack`. Raises `ContentError`."""
        content: Content = cls.content_type()
        return content

    # The rules

    @abstractmethod
    def setup(self, seats: int, options: Options, dice: Dice, log: Log) -> State: ...

    @abstractmethod
    def prompt(self, state: State) -> Prompt: ...

    @abstractmethod
    def choices(self, state: State, seat: int) -> Sequence[MoveT]:
        """The legal moves of a seat that must or may act, or a useful sample where they are too many."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: MoveT, dice: Dice, log: Log) -> None:
        """Raises `Refusal` before changing, rolling or logging anything; or changes the state in place."""

    @abstractmethod
    def expire(self, state: State, dice: Dice, log: Log) -> None:
        """Passes the prompt's next mark."""

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """All that the viewer may know. It shares nothing mutable with the state."""

    @abstractmethod
    def redeal(self, state: State, seat: int, dice: Dice) -> State:
        """A new state that this seat cannot tell from the real one, and that keeps none of its secrets."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def heuristic(self, sight: Sight[State, MoveT, View]) -> MoveT:
        """A sensible move for a seat that must act."""

    # What only some games need

    def check_options(self, seats: int, options: Options) -> None:
        """Raises `Refusal` if these options make no game for that many seats."""

    def among_bots(self, options: Options) -> Options:
        """The options that hold where bots sit, which never tire of a game with no end."""
        return options

    def reaction(self, sight: Sight[State, MoveT, View]) -> MoveT | None:
        """What a bot does at a table when it may act and need not: answer an offer, say."""
        return None

    def excuse(self, state: State, seat: int) -> MoveT | None:
        """The move, if the rules have one, by which an absent seat gives notice before a deadline passes."""
        return None

    def is_out(self, state: State, seat: int) -> bool:
        return False

    def channels(self, state: State, seat: int) -> Sequence[Channel]:
        """Where the seat can write while the game runs."""
        return () if self.is_out(state, seat) else (Channel(THREAD),)

    def leave(self, state: State, seat: int, dice: Dice, log: Log) -> None:
        raise Refusal(Why.CANNOT_LEAVE)

    def correct(self, state: State, correction: Any, dice: Dice, log: Log) -> None:
        """Applies one of `correction_type`, on the same terms as `apply`."""
        raise Refusal(Why.NOT_A_CORRECTION, cause=type(correction).__name__)

    def host_corrections(self, state: State) -> Sequence[Any]:
        """The corrections that the rules leave to a host, who sees no secrets."""
        return ()

    def upgrade(self, data_format: int, kind: str, data: Any) -> Any:
        """Brings a stored "state", "event", "options" or "content" up to date, as plain data."""
        return data

    # Wording

    def namers(self, view: View, voice: Voice) -> Mapping[str, Namer]:
        """How to name the things that events and refusals refer to, from what the reader knows."""
        return {}

    def narrate(self, event: Event, voice: Voice) -> str:
        return voice.say(event.phrase, **asdict(event))

    def describe_correction(self, correction: Correction, voice: Voice) -> str:
        return voice.say(f"correction.{tag_of(correction)}", **asdict(correction))

    def channel_title(self, channel: str, seat: int, voice: Voice) -> str:
        kind, _, subject = channel.partition(":")
        return voice.say(f"channel.{kind}", subject=subject)

    def voice(
        self, language: str, view: View | None = None, names: Sequence[str] = (), shared: Sequence[Path] = ()
    ) -> Voice:
        """Speaks the phrases in the game's `words` folder and in `shared`. `names` are the seats'."""
        voice = Voice(phrasebook(*shared, self.folder() / "words"), language)
        voice.namers["seat"] = lambda seat: (
            names[seat] if 0 <= seat < len(names) else voice.say("common.player", number=seat + 1)
        )
        if view is not None:
            voice.namers.update(self.namers(view, voice))
        return voice


AnyGame = Game[Any, Any, Any, Any, Any]
