"""The protocol that every game implements. `docs/writing-a-game.md` walks through it."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from astrolabio.engine.codec import members, tag_of
from astrolabio.engine.content import Cause, ContentError, Flaw, merge_content
from astrolabio.engine.dice import Dice, Draw, Seed
from astrolabio.engine.events import Event, Log, Viewer
from astrolabio.engine.moves import Correction
from astrolabio.engine.progress import THREAD, Channel, Outcome, PlayedAs, Prompt
from astrolabio.engine.records.errata import Erratum
from astrolabio.engine.refusal import Refusal, Why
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
    # The time per turn that the new-table form proposes.
    turn_seconds: int | None = None


class Secret(Struct, Generic[State], frozen=True):
    """One thing that a seat must not learn until the rules reveal it."""

    name: str
    # Gives this secret another value, in place, and changes nothing that the seat knows.
    # Returns False if the state holds no such secret now.
    alter: Callable[[State, int, Draw], bool]
    # In a step that logs one of these events, whoever gets it, the rules may give the secret away.
    revealed_by: tuple[type[Event], ...]


class Sight(Generic[State, MoveT, View]):
    """All that a bot is given: one seat's view and choices, each worked out only if the bot asks for it."""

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


class Game(ABC, Generic[State, MoveT, View, Options, Content]):
    """A game's rules over one set of content: functions of plain data, with no I/O, clock or globals."""

    id: ClassVar[str]
    name: ClassVar[str]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    # Raise it with each of the `errata`. A new house rule is an option instead, so old games keep theirs.
    rules_version: ClassVar[int] = 1
    errata: ClassVar[Sequence[Erratum[Any]]] = ()
    # Raise it whenever one of the types below changes, and let `upgrade` convert what is already stored.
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
    # Where changing a secret needs the content, set this in `__init__`.
    secrets: Sequence[Secret[Any]]
    # Optional parts, each named as "module:attribute" so that the rules load without it.
    # `docs/authors/extras.md` says what each one is.
    screen: ClassVar[str | None] = None
    commands: ClassVar[str | None] = None
    exports: ClassVar[str | None] = None
    tools: ClassVar[str | None] = None
    foresight: ClassVar[str | None] = None
    study: ClassVar[str | None] = None
    orders: ClassVar[str | None] = None
    talk: ClassVar[str | None] = None
    recap: ClassVar[str | None] = None

    def __init__(self, content: Content) -> None:
        if not getattr(self, "presets", None):
            cause = (
                f'{type(self).__name__} needs `presets`, such as `presets = (Preset("usual", players=3),)`'
            )
            raise ContentError(Path(inspect.getfile(type(self))), cause)
        self.content = content
        self.move_kinds = frozenset(members(self.move_type))

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def load_content(cls, pack: Traversable | None) -> Content:
        """The files in the game's `content` folder, changed by those of a `pack`. Raises `ContentError`."""
        kind: type[Content] = cls.content_type
        own, words = cls.folder() / "content", cls.folder() / "words"
        return merge_content(
            kind, own, pack, cls.check_content, lambda: Voice(phrasebook(words), "en"), cls.upgrade_pack
        )

    @classmethod
    def upgrade_pack(cls, file: str, data: dict[str, Any], sections: Mapping[str, Any]) -> dict[str, Any]:
        """Converts a pack's file that was written for an older format. `sections` is what it will change."""
        return data

    @classmethod
    def check_content(cls, content: Content) -> Iterable[Flaw]:
        """Yields the flaws that the content's types cannot catch: a deck too short to deal, say."""
        return ()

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
        """Time has run out: does what the rules say at the prompt's `mark`, such as closing the phase."""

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
        """The options to use if bots sit at the table: add a turn limit, say, or bots could play for ever."""
        return options

    def reason_for(self, sight: Sight[State, MoveT, View], move: MoveT) -> Cause | None:
        """Why the heuristic chose this move, for a hint. It is worded by the phrase `hint.<code>`."""
        return None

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

    def replace_player(self, state: State, seat: int) -> None:
        """Somebody else now plays the seat. Forget what the rules held against the last one: missed turns."""

    def round_of(self, state: State) -> int:
        """For a game whose players count rounds, while its prompts count turns. 0 if there is none."""
        return 0

    def played_as(self, state: State, seat: int, moves: Iterable[MoveT], voice: Voice) -> PlayedAs:
        """Asked once the game is over, for ratings and members' pages. `moves` are the seat's own."""
        return PlayedAs()

    def correct(self, state: State, correction: Any, dice: Dice, log: Log) -> None:
        """Applies a correction. Like `apply`, it raises `Refusal` before it changes anything."""
        raise Refusal(Why.NOT_A_CORRECTION, cause=type(correction).__name__)

    def host_corrections(self, state: State) -> Sequence[Any]:
        """The corrections that the rules leave to a host, who sees no secrets."""
        return ()

    def upgrade(self, data_format: int, kind: str, data: Any) -> Any:
        """Converts plain data of an older `data_format` to today's.

        Its `kind` is "state", "event", "move", "correction", "options" or "content".
        """
        return data

    # Wording

    def namers(self, view: View, voice: Voice) -> Mapping[str, Namer]:
        """A function for each kind of thing in a phrase, such as `{at:planet}`, that gives its name."""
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
