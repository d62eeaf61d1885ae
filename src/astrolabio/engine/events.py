"""What happened, and who may know."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import ClassVar

from msgspec import Struct

from astrolabio.engine.codec import snake_case, tag_of


class Onlooker(StrEnum):
    SPECTATOR = auto()
    MASTER = auto()


Viewer = int | Onlooker


class Event(Struct, frozen=True, gc=False, tag=snake_case, omit_defaults=True):
    """Something that happened, as facts and not prose. Use tuples, not lists: it outlives the state."""

    # When announced to everybody, it also appears among the posts of the table's thread.
    in_thread: ClassVar[bool] = False

    @property
    def phrase(self) -> str:
        """The key of the phrase that words it, with its fields as facts. Override it to choose one."""
        return f"event.{tag_of(self)}"

    @property
    def speaker(self) -> int | None:
        """The seat under whose name the thread files it: the voter of a vote, say."""
        return None


class Entry(Struct, frozen=True, gc=False):
    """An event with its audience: None for everybody, or else the seats listed and the máster."""

    event: Event
    audience: tuple[int, ...] | None

    def reaches(self, viewer: Viewer) -> bool:
        return self.audience is None or viewer is Onlooker.MASTER or viewer in self.audience


class Told(Struct, frozen=True):
    """An event as one viewer gets it, with the `Prompt.id` under which it happened, or "setup"."""

    event: Event
    phase: str
    # At a table, the step that caused it. It counts secret moves too, so it is never shown.
    step: int = 0


class Log(Struct, gc=False):
    """Collects the events of one step."""

    entries: list[Entry] = []

    def announce(self, event: Event) -> None:
        self.entries.append(Entry(event, None))

    def tell(self, seats: int | Iterable[int], event: Event) -> None:
        audience = (seats,) if isinstance(seats, int) else tuple(sorted(set(seats)))
        self.entries.append(Entry(event, audience))

    def seal(self, event: Event) -> None:
        """For the máster alone, until the game is over."""
        self.entries.append(Entry(event, ()))
