"""The day's mission, and what its team may learn."""

from astrolabio.engine import Event
from astrolabio.games.retribution.events.news import News
from astrolabio.games.retribution.state import Forecast
from astrolabio.games.retribution.terms import (
    Destination,
    Plan,
)


class MissionBegan(News, frozen=True):
    mission: Destination


class MissionSkipped(News, frozen=True):
    mission: Destination


class MissionEnded(News, frozen=True):
    mission: Destination
    success: bool

    @property
    def phrase(self) -> str:
        return f"event.mission_ended.{'success' if self.success else 'failure'}"


class PlanChosen(Event, frozen=True):
    team: tuple[int, ...]
    plan: Plan
    # None only in what format 1 stored.
    mission: Destination | None = None


class MissionRolled(Event, frozen=True):
    """Sealed, since the chance would tell the team how many sabotaged."""

    roll: int
    base: int
    workers: int
    saboteurs: int
    depth: int
    chance: int


class Unpaid(Event, frozen=True):
    pieces: int


class Foretold(Event, frozen=True):
    forecasts: tuple[Forecast, ...]


class NamesHeard(Event, frozen=True):
    seats: tuple[int, ...]
