"""How much one visitor, and the whole site, may ask for. Rates are counted by each server process."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from astrolabio.engine import Refusal
from astrolabio.tables.refusals import Why
from astrolabio.tables.upkeep.speech import say

_PERIODS = {"minute": 60, "hour": 3_600}
_MOST_COUNTERS = 100_000


@dataclass(frozen=True)
class Limits:
    request_bytes: int = 2_500_000
    upload_bytes: int = 11_000_000
    post_length: int = 10_000
    streams: int = 10_000
    streams_per_address: int = 200
    tables_per_host: int = 200
    tables_per_hour: int = 600
    guests_per_hour: int = 120
    logins_per_hour: int = 120
    posts_per_minute: int = 60
    checks_per_hour: int = 120
    pages_per_hour: int = 3_000
    reports_per_hour: int = 20
    challenges_per_hour: int = 30
    variants_per_person: int = 50
    trials_per_hour: int = 120
    lab_minutes_per_day: int = 20
    mails_per_hour: int = 10
    writes_per_minute: int = 6_000
    requests_per_minute: int = 30_000


def limits() -> Limits:
    return _parsed(settings.LIMITS)


@cache
def _parsed(text: str) -> Limits:
    known = [field.name for field in fields(Limits)]
    changes = {}
    for item in text.replace(",", " ").split():
        name, _, value = item.partition("=")
        if name not in known or not value.isdecimal():
            raise ImproperlyConfigured(say("setting.limits", item=repr(item), known=known))
        changes[name] = int(value)
    return Limits(**changes)


def fitting(typed: str, most: int, clean: Callable[[str], str]) -> str:
    """The cleaned text, if it has at most that many characters. One far too long is refused uncleaned."""
    # Cleaning may halve a text: it joins accents to their letters, and the two characters of a line's end.
    text = clean(typed) if len(typed) <= 2 * most else typed
    if len(text) > most:
        raise Refusal(Why.TOO_LONG, length=len(text), most=most)
    return text


_lock = threading.Lock()
# By limit and spender: what was left, and when.
_allowances: dict[tuple[str, object], tuple[float, float]] = {}


def spend(limit: str, who: object) -> None:
    """Counts one use of a `*_per_minute` or `*_per_hour` limit, which refills evenly."""
    most, period = getattr(limits(), limit), _PERIODS[limit.rpartition("_")[2]]
    with _lock:
        now = time.monotonic()
        left, then = _allowances.pop((limit, who), (most, now))
        left = min(most, left + (now - then) * most / period)
        _allowances[limit, who] = (left - (left >= 1), now)
        if len(_allowances) > _MOST_COUNTERS:
            del _allowances[next(iter(_allowances))]
    if left < 1:
        raise Refusal(Why.TOO_FAST, seconds=int((1 - left) * period / max(most, 1)) + 1)


def forget_all() -> None:
    _allowances.clear()
