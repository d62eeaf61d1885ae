"""Errata: rules that an earlier release got wrong, and that now give another result.

The old rule's code is not kept, so a record that went through it no longer replays. An erratum recognises
the step at which that happens, and `verify` names it instead of only saying that the record is wrong.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct

from astrolabio.engine.events import Event
from astrolabio.engine.records.record import Corrected, Expired, Played, Resigned
from astrolabio.engine.refusal import Refusal

State = TypeVar("State")


class Replayed(Struct, Generic[State], frozen=True):
    """One step of an old record, as today's rules play it."""

    content: Any
    before: State
    step: Played | Expired | Resigned | Corrected
    after: State
    events: tuple[Event, ...]
    refusal: Refusal | None

    @property
    def move(self) -> Any:
        """None unless the step is a move."""
        return self.step.move if isinstance(self.step, Played) else None


class Erratum(Struct, Generic[State], frozen=True):
    """Worded by the phrase `erratum.<id>`, which says what the rule does now."""

    id: str
    # The first `Game.rules_version` that has it right.
    since: int
    # Whether earlier rules played this step otherwise.
    changes: Callable[[Replayed[State]], bool]
