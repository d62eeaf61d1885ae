"""Handing a whole request to Django on a small pool of threads, and sending its whole answer."""

import asyncio
import contextvars
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from astrolabio.web.server.asgi_types import Scope, Send
from astrolabio.web.server.request_lock import in_turn

_THREADS = 4


class Bridge:
    """One hop to a thread and back. A streaming adapter makes five, each of which waits for the GIL."""

    def __init__(self) -> None:
        self._django: Any = WSGIHandler()
        self._pool = ThreadPoolExecutor(_THREADS, "django")

    async def answer(self, scope: Scope, body: bytes, send: Send) -> None:
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        start, content = await loop.run_in_executor(self._pool, context.run, self._respond, scope, body)
        await send(start)
        await send({"type": "http.response.body", "body": content})

    def _respond(self, scope: Any, body: bytes) -> tuple[Scope, bytes]:
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]

        stream: Any = io.BytesIO(body)
        environ = {**build_environ(scope, stream), "CONTENT_LENGTH": str(len(body))}
        with in_turn(), closing(self._django(environ, start_response)) as response:
            return start, b"".join(response)
