"""Live updates. A stream carries only empty pings, each sent when what its reader can see has changed.

One stream serves all of a browser's tabs: `/stream?table=A&pulse=1&table=B&pulse=2` watches two tables, each
from the pulse that its tab shows. An empty `table` stands for the lists of tables. A ping for any table but
the first is an event named after that table's place in the query. A ping's id is the reader's new pulse.
A tab that has just moved already shows that one, and fetches nothing.
"""

import asyncio
import sys
from collections import Counter
from contextlib import suppress
from itertools import chain, repeat
from urllib.parse import parse_qs

from django.db import Error as DatabaseError

from astrolabio.engine import Refusal
from astrolabio.tables.limits import limits
from astrolabio.tables.refusals import Why
from astrolabio.web.server.asgi_types import Receive, Scope, Send, address_in
from astrolabio.web.server.gate import refuse
from astrolabio.web.server.lookout import Lookout, Watcher

STREAM_PATH = "/stream"
KEEP_ALIVE_SECONDS = 25
MOST_TABLES = 50
# There the event loop can hold 512 sockets in all.
_MOST_ON_WINDOWS = 300

_COMMENT = b":\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class _Stream:
    """One browser's connection, with a watcher for each table of its tabs."""

    def __init__(self, scope: Scope) -> None:
        query = parse_qs(scope["query_string"].decode("latin-1"), keep_blank_values=True)
        tabs = zip(query.get("table", [""]), chain(query.get("pulse", ()), repeat("")), strict=False)
        self.watchers = [Watcher(scope, table, pulse, self.ping, self.end) for table, pulse in tabs]
        self._unsent: dict[Watcher, bytes] = {}
        self._has_ended = False
        self._wake = asyncio.Event()

    def ping(self, watcher: Watcher) -> None:
        """The stream ends, after a last ping, when the reader's access does."""
        place = self.watchers.index(watcher)
        event = f"event: {place}\n" if place else ""
        self._unsent[watcher] = f"id: {watcher.pulse or ''}\n{event}data:\n\n".encode()
        self._has_ended |= watcher.pulse is None
        self._wake.set()

    def end(self, *_: object) -> None:
        self._has_ended = True
        self._wake.set()

    async def keep_open(self, receive: Receive, send: Send) -> None:
        listening = asyncio.create_task(_disconnection(receive))
        listening.add_done_callback(self.end)
        try:
            await _write(send, _COMMENT)
            while self._unsent or not self._has_ended:
                await _write(send, await self._next_pings() or _COMMENT)
        finally:
            listening.cancel()

    async def _next_pings(self) -> bytes:
        """Or nothing, when it is time for a keep-alive."""
        with suppress(TimeoutError):
            async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                await self._wake.wait()
        self._wake.clear()
        pings, self._unsent = self._unsent, {}
        return b"".join(pings.values())


class Streams:
    def __init__(self) -> None:
        self._lookout = Lookout()
        self._streams: set[_Stream] = set()
        self._open: Counter[str] = Counter()
        self._is_closing = False

    def close(self) -> None:
        self._is_closing = True
        for stream in self._streams:
            stream.end()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        address, stream = address_in(scope), _Stream(scope)
        tabs = len(stream.watchers)
        room = min(_most_tabs() - self._open.total(), limits().streams_per_address - self._open[address])
        if tabs > min(room, MOST_TABLES):
            await refuse(scope, send, 429, Refusal(Why.TOO_MANY_STREAMS))
            return
        self._open[address] += tabs
        self._streams.add(stream)
        try:
            status = await self._admit(stream)
            await send({"type": "http.response.start", "status": status, "headers": _HEADERS})
            if status == 200 and not self._is_closing:
                await stream.keep_open(receive, send)
            await send({"type": "http.response.body"})
        finally:
            for watcher in stream.watchers:
                self._lookout.dismiss(watcher)
            self._streams.remove(stream)
            self._open[address] -= tabs
            if not self._open[address]:
                del self._open[address]

    async def _admit(self, stream: _Stream) -> int:
        """The answer's status. With no database, the browser opens another stream in a moment."""
        try:
            refused = [watcher for watcher in stream.watchers if not await self._lookout.admit(watcher)]
        except DatabaseError:
            return 503
        # A tab that may not watch its table gets one ping, so that it looks and finds that out.
        for watcher in refused:
            watcher.pulse = ""
            stream.ping(watcher)
        return 200 if len(refused) < len(stream.watchers) else 404


def _most_tabs() -> int:
    return min(limits().streams, _MOST_ON_WINDOWS) if sys.platform == "win32" else limits().streams


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _write(send: Send, body: bytes) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": True})
