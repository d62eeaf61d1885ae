"""Which requests may take long, and how people take turns at them so that nobody holds up the rest."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto
from urllib.parse import parse_qs
from weakref import WeakValueDictionary

from django.conf import settings
from django.http import parse_cookie

from astrolabio.engine import Refusal
from astrolabio.tables.refusals import Why
from astrolabio.web.server.asgi_types import Scope, address_in

# The most requests that one address may have running or waiting in a lane.
MOST_PER_ADDRESS = 64
_RETRY_SECONDS = 10


class Lane(Enum):
    QUICK = auto()
    # Waits for another process, hashes a password, or reads all of a game's events: on threads of its own.
    SLOW = auto()
    # Writes nothing, and its work grows with a game or an account: in a low-priority process.
    DOWNLOAD = auto()


_DOWNLOADS = re.compile(
    r"/tables/[^/]+/(thread\.html|record\.json)|/api/v1/tables/[^/]+/record|/account/data\.json"
    r"|/variants/[^/]+/pack\.zip|/api/v1/variants/[^/]+"
)
_SLOW_READS = re.compile(
    r"/api/v1/tables/[^/]+/(hint|moves)|/tables/[^/]+/(forum|desk|recap)/.*|/variants/[^/]+/.*"
)
_SLOW_POSTS = re.compile(
    r"/account/.*|/admin/.*|/verify/|(/games/[^/]+)?/tools/.*|/(games|tables)/[^/]+/desk/.*"
    r"|/variants/.*|/api/v1/variants"
)
_EVENTS = re.compile(r"/api/v1/tables/[^/]+/events")


def lane_of(scope: Scope) -> Lane:
    path = scope["path"]
    if scope["method"] == "POST":
        return Lane.SLOW if _SLOW_POSTS.fullmatch(path) else Lane.QUICK
    if scope["method"] != "DELETE" and _DOWNLOADS.fullmatch(path):
        return Lane.DOWNLOAD
    query = scope["query_string"].decode("latin-1")
    from_the_start = _EVENTS.fullmatch(path) and parse_qs(query, True).get("skip", ["0"]) == ["0"]
    slow = _SLOW_READS.fullmatch(path) or from_the_start or is_slow_to_draw(query)
    return Lane.SLOW if slow else Lane.QUICK


def is_slow_to_draw(query: str) -> bool:
    picks = parse_qs(query, keep_blank_values=True)
    return "hint" in picks or any(picks.get("find", ()))


class Turns:
    """Shares a lane's places. A visitor has one at a time, and an address never has them all."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._present: Counter[str] = Counter()
        # An entry lasts while some request holds it or waits for it.
        self._gates: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, scope: Scope) -> AsyncIterator[None]:
        address = address_in(scope)
        if self._present[address] >= MOST_PER_ADDRESS:
            raise Refusal(Why.TOO_FAST, seconds=_RETRY_SECONDS)
        visitors = self._gates.setdefault((address, _credential(scope)), asyncio.Semaphore(1))
        addresses = self._gates.setdefault(address, asyncio.Semaphore(self._places - 1))
        self._present[address] += 1
        try:
            async with visitors, addresses:
                yield
        finally:
            self._present -= Counter([address])


def _credential(scope: Scope) -> object:
    """Tells apart people who share an address. Nobody has checked it, so it only decides their order."""
    headers = dict(scope["headers"])
    cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    return headers.get(b"authorization") or cookies.get(settings.SESSION_COOKIE_NAME)
