"""A table's calendar: how long a turn lasts, at what hour it ends, and whether weekends count."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from astrolabio.engine import Refusal
from astrolabio.tables.refusals import Why

SHORTEST_TURN = 5
LONGEST_TURN_DAYS = 30
SHORTEST_TURN_WITH_AN_HOUR = 12

_DAY = timedelta(days=1)
_HOUR = timedelta(hours=1)
_SATURDAY = 5
# A phase that opens at the fixed hour, or a little late, closes at the next one, on a 23-hour day too.
_SLACK = timedelta(hours=2, minutes=5)


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones())


@dataclass(frozen=True)
class Pace:
    turn_seconds: int | None = None
    hour: int | None = None
    zone: str = "UTC"
    free_weekends: bool = False

    def check(self) -> None:
        seconds = self.turn_seconds
        if seconds is not None and not SHORTEST_TURN <= seconds <= LONGEST_TURN_DAYS * _DAY.total_seconds():
            raise Refusal(Why.BAD_CLOCK, least=SHORTEST_TURN, days=LONGEST_TURN_DAYS)
        if self.zone not in time_zones():
            raise Refusal(Why.BAD_TIME_ZONE, zone=self.zone)
        long_enough = (seconds or 0) >= SHORTEST_TURN_WITH_AN_HOUR * _HOUR.total_seconds()
        if self.hour is not None and not (0 <= self.hour < 24 and long_enough):
            raise Refusal(Why.BAD_HOUR, hours=SHORTEST_TURN_WITH_AN_HOUR)

    def close(self, opened: datetime, length: timedelta) -> datetime:
        """When a phase of that length closes."""
        if self.hour is None:
            return self.shift(opened, length)
        return self.on_the_hour(self.shift(opened, max(length - _SLACK, length / 2)))

    def resumed(self, closes: datetime, stopped: datetime, now: datetime) -> datetime:
        """The close of a phase whose clock stood still from `stopped` until `now`."""
        exact = self.shift(now, self.running(stopped, closes))
        # A few lost minutes are added as they are, rather than put the game off by a day.
        return exact if exact - closes < _HOUR else self.on_the_hour(exact)

    def extended(self, closes: datetime, extra: timedelta) -> datetime:
        """At a fixed hour, whole days are days of the calendar, even one of 23 or 25 hours."""
        if self.hour is None or extra % _DAY:
            return self.shift(closes, extra)
        day = self._day_of(closes)
        off_the_hour = closes - self._at(day, self.hour)
        for _ in range(extra.days):
            day += _DAY
            while not self._counts(day):
                day += _DAY
        return self._at(day, self.hour) + off_the_hour

    def on_the_hour(self, earliest: datetime) -> datetime:
        if self.hour is None:
            return earliest
        day = self._day_of(earliest)
        while self._at(day, self.hour) < earliest or not self._counts(day):
            day += _DAY
        return self._at(day, self.hour)

    def shift(self, at: datetime, by: timedelta) -> datetime:
        """That much running time later, or earlier if it is negative."""
        if not self.free_weekends or not by:
            return at + by
        forward = by > timedelta()
        while True:
            day = self._day_of(at if forward else at - timedelta.resolution)
            edge = self._at(day + _DAY if forward else day)
            if self._counts(day):
                if abs(edge - at) >= abs(by):
                    return at + by
                by -= edge - at
            at = edge

    def running(self, start: datetime, end: datetime) -> timedelta:
        total = timedelta()
        while start < end:
            day = self._day_of(start)
            edge = min(end, self._at(day + _DAY))
            total += (edge - start) * self._counts(day)
            start = edge
        return total

    def _counts(self, day: date) -> bool:
        return not self.free_weekends or day.weekday() < _SATURDAY

    def _day_of(self, at: datetime) -> date:
        return at.astimezone(ZoneInfo(self.zone)).date()

    def _at(self, day: date, hour: int = 0) -> datetime:
        return datetime.combine(day, time(hour), ZoneInfo(self.zone)).astimezone(UTC)
