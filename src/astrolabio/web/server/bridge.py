"""Handing a whole request to Django, in the lane that it belongs to, and sending its whole answer."""

import asyncio
import contextvars
import logging
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

from astrolabio.bots.pool import Pool, ProcessLost
from astrolabio.engine import Refusal
from astrolabio.tables.refusals import Why
from astrolabio.web.server.asgi_types import Scope, Send
from astrolabio.web.server.gate import PATIENCE_SECONDS, refuse
from astrolabio.web.server.lanes import Lane, Turns, lane_of
from astrolabio.web.server.wsgi import django_handler, respond

# How many requests each lane works on at once.
_PLACES = 4
# Less than the nginx example waits for an answer.
_DOWNLOAD_SECONDS = 280
_CHUNK_BYTES = 256 * 1024

logger = logging.getLogger(__name__)


class Bridge:
    """One hop to a thread and back. A streaming adapter makes five, each of which waits for the GIL."""

    def __init__(self) -> None:
        django_handler()
        self._quick = ThreadPoolExecutor(_PLACES, "django")
        self._slow = ThreadPoolExecutor(_PLACES, "django-slow")
        self._downloads = Pool(_PLACES, _DOWNLOAD_SECONDS)
        self._turns = {lane: Turns(_PLACES) for lane in (Lane.SLOW, Lane.DOWNLOAD)}

    def close(self) -> None:
        self._downloads.close()

    async def answer(self, scope: Scope, body: bytes, send: Send) -> None:
        lane = lane_of(scope)
        if lane is Lane.QUICK:
            await _answer_on(self._quick, scope, body, send)
            return
        try:
            async with self._turns[lane].turn(scope):
                if lane is Lane.SLOW:
                    await _answer_on(self._slow, scope, body, send)
                else:
                    await self._download(scope, send)
        except Refusal as refusal:
            await refuse(scope, send, 429 if refusal.code == Why.TOO_FAST else 503, refusal)

    async def _download(self, scope: Scope, send: Send) -> None:
        """It is sent within its turn, so that slow readers cannot pile large answers up in memory."""
        try:
            start, content = await asyncio.wrap_future(self._downloads.submit(respond, scope, b""))
        except ProcessLost as error:
            logger.warning("A download lost its process: %s", error)
            raise Refusal(Why.JOB_LOST) from error
        await send(start)
        with suppress(TimeoutError):
            for place in range(0, len(content), _CHUNK_BYTES):
                chunk = content[place : place + _CHUNK_BYTES]
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await send({"type": "http.response.body"})


async def _answer_on(threads: Executor, scope: Scope, body: bytes, send: Send) -> None:
    loop, context = asyncio.get_running_loop(), contextvars.copy_context()
    start, content = await loop.run_in_executor(threads, context.run, respond, scope, body)
    await send(start)
    await send({"type": "http.response.body", "body": content})
