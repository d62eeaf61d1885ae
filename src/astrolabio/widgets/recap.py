"""How a finished game went: the scores round by round, and the rounds in which it turned."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pkgutil import resolve_name
from typing import Any, Generic, Literal, TypeVar

from astrolabio.engine import Event, Voice
from astrolabio.engine.game import AnyGame, Game

View = TypeVar("View")
Swing = Literal["took_the_lead", "lost_the_lead", "gained", "fell_back"]

MOST_TURNING_POINTS = 3
MOST_EVENTS_TOLD = 4


@dataclass(frozen=True)
class Score:
    """How one player or one side stands."""

    seats: tuple[int, ...]
    label: str
    value: int


@dataclass(frozen=True)
class TurningPoint:
    # The place, in the list of scores, of those that it ended with.
    index: int
    kind: Swing


class Recap(ABC, Generic[View]):
    """A game names its subclass in `Game.recap`, and words `recap.score` and `recap.round`."""

    def __init__(self, game: Game[Any, Any, View, Any, Any]) -> None:
        self.game = game

    @abstractmethod
    def scores(self, view: View, voice: Voice) -> Sequence[Score]:
        """From the máster's view, so secrets can count. Always the same players or sides, in one order."""

    def lead(self, scores: Sequence[int], own: int) -> float:
        """How far ahead the player or side in that place is. Below zero, it is behind."""
        return scores[own] - max(score for place, score in enumerate(scores) if place != own)

    def weight(self, event: Event) -> int:
        """How much an event explains a change in the scores. One that weighs 0 is never told."""
        return int(event.in_thread)

    def turning_points(self, rounds: Sequence[Sequence[int]], own: int) -> list[TurningPoint]:
        """In order of time. A change of leader matters most, then the largest swing, then the latest."""
        leads = [self.lead(scores, own) for scores in rounds]
        swings = [(index, *pair) for index, pair in enumerate(pairwise(leads), 1) if pair[0] != pair[1]]
        swings.sort(key=lambda swing: (_changes_leader(*swing[1:]), abs(swing[2] - swing[1]), swing[0]))
        return [TurningPoint(index, _kind(*pair)) for index, *pair in sorted(swings[-MOST_TURNING_POINTS:])]

    def most_telling(self, events: Sequence[Event]) -> list[int]:
        """The places of the few events that best explain a round, in order of time."""
        weighed = sorted((self.weight(event), place) for place, event in enumerate(events))
        return sorted(place for weight, place in weighed[-MOST_EVENTS_TOLD:] if weight)


def _changes_leader(before: float, after: float) -> bool:
    return (before > 0) != (after > 0)


def _kind(before: float, after: float) -> Swing:
    if _changes_leader(before, after):
        return "took_the_lead" if after > before else "lost_the_lead"
    return "gained" if after > before else "fell_back"


def recap_of(game: AnyGame) -> Recap[Any] | None:
    return resolve_name(game.recap)(game) if game.recap else None
