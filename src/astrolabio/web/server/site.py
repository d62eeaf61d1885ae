"""The running site: streams in plain ASGI, all else through Django on a small pool of threads."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import FrameType
from typing import Any

import uvicorn
from django.conf import settings

from astrolabio.lab import checking
from astrolabio.tables.admin.caretaker import Caretaker
from astrolabio.tables.clock.worker import Worker
from astrolabio.tables.club.steward import Steward
from astrolabio.tables.desk import apart
from astrolabio.tables.limits import limits
from astrolabio.tables.models import Address
from astrolabio.tables.notices.outbox import Postman
from astrolabio.tables.play import hints
from astrolabio.tables.store.listener import Listener
from astrolabio.tables.variants import checks
from astrolabio.tables.variants.lab_worker import LabWorker
from astrolabio.web.server.asgi_types import Receive, Scope, Send
from astrolabio.web.server.bridge import Bridge
from astrolabio.web.server.gate import read_body
from astrolabio.web.server.streams import STREAM_PATH, Streams


class Site:
    def __init__(self) -> None:
        self.django = Bridge()
        self.streams = Streams()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == STREAM_PATH:
            await self.streams.serve(scope, receive, send)
        elif (body := await read_body(scope, receive, send)) is not None:
            await self.django.answer(scope, body, send)


class _Server(uvicorn.Server):
    def __init__(self, site: Site, on_ready: Callable[[], None]) -> None:
        options: dict[str, Any] = {"lifespan": "off", "ws": "none", "log_config": None, "access_log": False}
        if sys.platform == "win32":
            # The usual loop there closes the listening socket when a client drops while it is being accepted.
            options["loop"] = "asyncio:SelectorEventLoop"
        super().__init__(uvicorn.Config(site, interface="asgi3", timeout_graceful_shutdown=10, **options))
        self._site = site
        self._on_ready = on_ready
        self._worker = Worker()
        self._lab = LabWorker()
        self._steward = Steward()
        self._postmen = [Postman(kind) for kind in Address.Kind]
        self._listener = Listener()
        self._caretaker = Caretaker()
        self._interrupt: Callable[[], object] = lambda: None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for thread in (self._worker, self._steward, *self._postmen, self._listener, self._caretaker):
            thread.start()
        self._lab.start()
        self._on_ready()

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second, only to see whether a signal has come."""
        loop, signalled = asyncio.get_running_loop(), asyncio.Event()
        self._interrupt = lambda: loop.call_soon_threadsafe(signalled.set)
        while not await self.on_tick(0):
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await signalled.wait()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self._interrupt()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.streams.close()
        await super().shutdown(sockets)
        for postman in self._postmen:
            postman.stopping.set()
        self._listener.stopping.set()
        self._caretaker.stopping.set()
        self._worker.stop()
        self._lab.stop()
        self._steward.stop()
        hints.pool.close()
        checks.pool.close()
        checking.pool.close()
        apart.pool.close()
        self._site.django.close()


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Accepted connections inherit this. Without it, a small response waits 40 ms for the client's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    _allow_many_connections()
    # Loaded now, so that the first visitor does not wait for it.
    import_module(settings.ROOT_URLCONF)
    server = _Server(Site(), on_ready)
    gc.collect()
    # Otherwise each full collection stops every request while it walks Django and the games again.
    gc.freeze()
    server.run([listener])


def _allow_many_connections() -> None:
    """Each browser with a page open holds one, and the usual soft limit is 1,024 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, limits().streams + 1_000)), hard))
