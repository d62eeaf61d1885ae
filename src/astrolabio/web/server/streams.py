"""Live updates. A stream carries only empty pings, each sent when what its reader can see has changed.

One stream serves all of a browser's tabs: `/stream?table=A&pulse=1&table=B&pulse=2` watches two tables, each
from the pulse that its tab shows. An empty `table` stands for the lists of tables. A ping for any table but
the first is an event named after that table's place in the query. A ping's id is the reader's new pulse.
A tab that has just moved already shows that one, and fetches nothing.
"""

import asyncio
import io
import logging
import sys
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple
from urllib.parse import parse_qs

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.db import connection

from astrolabio.engine import Refusal
from astrolabio.tables.limits import limits
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.changes import EVERYTHING, changed
from astrolabio.web.server.asgi_types import Receive, Scope, Send, address_in
from astrolabio.web.server.gate import refuse
from astrolabio.web.server.request_lock import one_at_a_time
from astrolabio.web.server.watching import Watch, watch

STREAM_PATH = "/stream"
KEEP_ALIVE_SECONDS = 25
# A burst of bots' moves becomes a few pings.
PAUSE_SECONDS = 0.2
MOST_TABLES = 50
# There the event loop can hold 512 sockets in all.
_MOST_ON_WINDOWS = 300

_PING = b"data:\n\n"
_COMMENT = b":\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

logger = logging.getLogger(__name__)


class _Tab(NamedTuple):
    table_id: str
    # The pulse that it showed when the stream was opened.
    pulse: str
    ping: bytes


class Streams:
    def __init__(self) -> None:
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = asyncio.Event()
        # One task waits for that on behalf of all streams.
        self._closed: asyncio.Future[object] | None = None
        self._lookout = ThreadPoolExecutor(1, "streams")
        self._open: Counter[str] = Counter()
        changed.connect(self._changed)

    def close(self) -> None:
        self._closing.set()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._loop = asyncio.get_running_loop()
        address, tabs = address_in(scope), _tabs_in(scope)
        room = min(_most_tabs() - self._open.total(), limits().streams_per_address - self._open[address])
        if len(tabs) > min(room, MOST_TABLES):
            await refuse(scope, send, 429, Refusal(Why.TOO_MANY_STREAMS))
            return
        self._open[address] += len(tabs)
        try:
            await self._stream(scope, tabs, receive, send)
        finally:
            self._open[address] -= len(tabs)
            if not self._open[address]:
                del self._open[address]

    async def _stream(self, scope: Scope, tabs: list[_Tab], receive: Receive, send: Send) -> None:
        """With no database it ends, and the browser opens another in a moment."""
        try:
            watches = {tab: await self._look(scope, tab) for tab in tabs}
            status = 200 if any(watches.values()) else 404
        except DatabaseError:
            status = 503
        await send({"type": "http.response.start", "status": status, "headers": _HEADERS})
        if status == 200:
            # A tab that may not watch its table gets one ping, so that it looks and finds that out.
            await _write(send, b"".join([_COMMENT, *(tab.ping for tab in tabs if not watches[tab])]))
            with suppress(DatabaseError):
                pings = (self._ping(scope, tab, first, send) for tab, first in watches.items() if first)
                await self._keep_open(send, *pings, _disconnection(receive))
        await send({"type": "http.response.body"})

    async def _keep_open(self, send: Send, *jobs: Awaitable[object]) -> None:
        """Until a job ends or the server stops. The keep-alive's timing says nothing of people's moves."""
        self._closed = self._closed or asyncio.create_task(self._closing.wait())
        tasks = [asyncio.ensure_future(job) for job in jobs]
        wait = partial(asyncio.wait, [*tasks, self._closed], return_when=asyncio.FIRST_COMPLETED)
        try:
            while not (done := (await wait(timeout=KEEP_ALIVE_SECONDS))[0]):
                await _write(send, _COMMENT)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()

    async def _ping(self, scope: Scope, tab: _Tab, first: Watch, send: Send) -> None:
        """Ends, after a last ping, when the reader's access does."""
        wake = asyncio.Event()
        for topic in first.topics:
            self._waiting[topic].add(wake)
        try:
            shown = tab.pulse
            while (now := await self._look(scope, tab)) is not None:
                if now.pulse != shown:
                    shown = now.pulse
                    await _write(send, b"id: %s\n%s" % (shown.encode(), tab.ping))
                await asyncio.sleep(PAUSE_SECONDS)
                await wake.wait()
                wake.clear()
            await _write(send, b"id:\n" + tab.ping)
        finally:
            for topic in first.topics:
                self._waiting[topic].discard(wake)
                if not self._waiting[topic]:
                    del self._waiting[topic]

    async def _look(self, scope: Scope, tab: _Tab) -> Watch | None:
        request = ASGIRequest(scope, io.BytesIO())
        return await asyncio.get_running_loop().run_in_executor(self._lookout, _watch, request, tab.table_id)

    def _changed(self, topics: Iterable[str], **_: object) -> None:
        if self._loop is not None and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake, topics)

    def _wake(self, topics: Iterable[str]) -> None:
        for topic in list(self._waiting) if EVERYTHING in topics else topics:
            for wake in self._waiting.get(topic, ()):
                wake.set()


def _tabs_in(scope: Scope) -> list[_Tab]:
    query = parse_qs(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    tables = query.get("table", [""])
    pulses = chain(query.get("pulse", ()), repeat(""))
    return [
        _Tab(table, pulse, b"event: %d\n%s" % (place, _PING) if place else _PING)
        for place, (table, pulse) in enumerate(zip(tables, pulses, strict=False))
    ]


def _most_tabs() -> int:
    return min(limits().streams, _MOST_ON_WINDOWS) if sys.platform == "win32" else limits().streams


def _watch(request: ASGIRequest, table_id: str) -> Watch | None:
    try:
        with one_at_a_time():
            return watch(request, table_id)
    except DatabaseError:
        connection.close()
        raise
    except Exception:
        # One broken table must not take the stream from a browser's other tabs.
        logger.exception("Table %r cannot be watched", table_id)
        return None


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _write(send: Send, body: bytes) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": True})
