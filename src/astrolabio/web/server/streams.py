"""Live updates. A stream carries only an empty ping, sent when what its reader can see has changed."""

import asyncio
import io
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterable
from concurrent.futures import ThreadPoolExecutor

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.db import connection

from astrolabio.engine import Refusal
from astrolabio.tables.limits import limits
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.changes import EVERYTHING, changed
from astrolabio.web.server.asgi_types import Receive, Scope, Send
from astrolabio.web.server.gate import refuse
from astrolabio.web.server.request_lock import in_turn
from astrolabio.web.server.watching import Watch, watch

STREAM_PATH = "/stream"
KEEP_ALIVE_SECONDS = 25
# A burst of bots' moves becomes a few pings.
PAUSE_SECONDS = 0.2

_PING = b"data:\n\n"
_COMMENT = b":\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Streams:
    def __init__(self) -> None:
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = asyncio.Event()
        self._lookout = ThreadPoolExecutor(1, "streams")
        self._open: Counter[str] = Counter()
        changed.connect(self._changed)

    def close(self) -> None:
        self._closing.set()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._loop = asyncio.get_running_loop()
        address = (scope.get("client") or ("",))[0]
        if self._open.total() >= limits().streams or self._open[address] >= limits().streams_per_address:
            await refuse(scope, send, 429, Refusal(Why.TOO_MANY_STREAMS))
            return
        self._open[address] += 1
        try:
            await self._stream(scope, receive, send)
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        first = await self._look(scope)
        await send({"type": "http.response.start", "status": 200 if first else 404, "headers": _HEADERS})
        if first is not None:
            await _write(send, _COMMENT)
            await _until_one_ends(
                self._ping(scope, first, send),
                _keep_alive(send),
                _disconnection(receive),
                self._closing.wait(),
            )
        await send({"type": "http.response.body"})

    async def _ping(self, scope: Scope, first: Watch, send: Send) -> None:
        """Ends, after a last ping, when the reader's access does."""
        wake = asyncio.Event()
        for topic in first.topics:
            self._waiting[topic].add(wake)
        try:
            shown = first.shown
            while (now := await self._look(scope)) is not None:
                if now.pulse != shown:
                    shown = now.pulse
                    await _write(send, _PING)
                await asyncio.sleep(PAUSE_SECONDS)
                await wake.wait()
                wake.clear()
            await _write(send, _PING)
        finally:
            for topic in first.topics:
                self._waiting[topic].discard(wake)
                if not self._waiting[topic]:
                    del self._waiting[topic]

    async def _look(self, scope: Scope) -> Watch | None:
        request = ASGIRequest(scope, io.BytesIO())
        return await asyncio.get_running_loop().run_in_executor(self._lookout, _watch, request)

    def _changed(self, topics: Iterable[str], **_: object) -> None:
        if self._loop is not None and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake, topics)

    def _wake(self, topics: Iterable[str]) -> None:
        for topic in list(self._waiting) if EVERYTHING in topics else topics:
            for wake in self._waiting.get(topic, ()):
                wake.set()


def _watch(request: ASGIRequest) -> Watch | None:
    """With no database the stream ends, and the page opens another in a moment."""
    try:
        with in_turn():
            return watch(request)
    except DatabaseError:
        connection.close()
        return None


async def _until_one_ends(*jobs: Awaitable[object]) -> None:
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()


async def _keep_alive(send: Send) -> None:
    """On a schedule of its own, so that its timing says nothing of other people's moves."""
    while True:
        await asyncio.sleep(KEEP_ALIVE_SECONDS)
        await _write(send, _COMMENT)


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _write(send: Send, body: bytes) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": True})
