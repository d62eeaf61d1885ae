"""Bots that read posts and write their own. A game names its subclass of `Talk` in `Game.talk`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from msgspec import Struct

from astrolabio.engine import Cause, Draw, Event, Sight
from astrolabio.engine.game import AnyGame
from astrolabio.engine.words import LANGUAGES
from astrolabio.forum.reading.orders import Context

MoveT = TypeVar("MoveT")
View = TypeVar("View")

# A remark is stored with seats' numbers, so that no name outlives its owner's account.
_SEAT = re.compile(r"\{([0-9]+)\}")


class Heard(Struct, frozen=True):
    """A person's post, without what it quotes."""

    seat: int
    channel: str
    words: str


@dataclass(frozen=True)
class Understood(Generic[MoveT]):
    # For the post's writer, in the context's voice.
    sentence: str
    # It is played with the post, if the rules allow it, so that bots find it in their view.
    move: MoveT | None = None


@dataclass(frozen=True)
class Remark(Generic[MoveT]):
    channel: str
    # Each is worded by one of the phrases `talk.<code>.0`, `talk.<code>.1` and so on.
    sentences: Sequence[Cause]
    # What the bot does as it answers.
    move: MoveT | None = None


class Talk(ABC, Generic[MoveT, View]):
    """Nothing here is given the state, so a bot can say only what its seat knows."""

    @abstractmethod
    def understood(self, heard: Heard, context: Context[MoveT, View]) -> Sequence[Understood[MoveT]]:
        """What bots will make of a post. The context is its writer's."""

    def remark(self, sight: Sight[Any, MoveT, View], move: MoveT) -> Remark[MoveT] | None:
        """What a bot says as it makes a move of its own."""
        return None

    def reply(
        self, heard: Heard, context: Context[MoveT, View], told: Sequence[Event]
    ) -> Remark[MoveT] | None:
        """The answer of the context's seat, if any. In a private channel, `told` has its latest events."""
        return None


def talk_of(game: AnyGame) -> Talk[Any, Any] | None:
    return resolve_name(game.talk)() if game.talk else None


def worded(remark: Remark[Any], game: AnyGame, view: Any, luck: Draw) -> dict[str, str]:
    """By language, for `with_names`."""
    voices = [game.voice(language, view) for language in LANGUAGES]
    keys = []
    for sentence in remark.sentences:
        tellings = takewhile(voices[0].knows, (f"talk.{sentence.code}.{number}" for number in count()))
        keys.append((luck.pick(list(tellings)), sentence.facts))
    for voice in voices:
        voice.namers["seat"] = "{{{}}}".format
    return {voice.language: " ".join(voice.say(key, **facts) for key, facts in keys) for voice in voices}


def with_names(text: str, names: Sequence[str]) -> str:
    return _SEAT.sub(lambda seat: names[int(seat[1])] if int(seat[1]) < len(names) else seat[0], text)
