"""Working out whom to ping. A table that has changed is read once for all who watch it."""

import asyncio
import io
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.db import connection

from astrolabio.tables.store.changes import EVERYTHING, changed
from astrolabio.web.server.asgi_types import Scope
from astrolabio.web.server.watching import Watch, watch

# Before each look. Whoever moved is answered first, and the bots' replies share one ping with that move.
PAUSE_SECONDS = 0.2
# A crowd at one table takes turns with the other tables.
_MOST_AT_ONCE = 20

logger = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Watcher:
    """One table on one stream."""

    scope: Scope
    table_id: str
    # The last that its reader is known to have, or None once they may not watch.
    pulse: str | None
    # Called when the pulse has changed.
    ping: Callable[["Watcher"], None]
    # Called when the database is away.
    give_up: Callable[[], None]
    topics: tuple[str, ...] = ()


class Lookout:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread = ThreadPoolExecutor(1, "streams")
        self._by_topic: defaultdict[str, set[Watcher]] = defaultdict(set)
        # By table: who needs another look, and the task that takes them.
        self._stale: defaultdict[str, set[Watcher]] = defaultdict(set)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        changed.connect(self._changed)

    async def admit(self, watcher: Watcher) -> bool:
        """Starts watching, if they may."""
        self._loop = asyncio.get_running_loop()
        (first,) = await self._look([watcher])
        if first is not None:
            watcher.topics = first.topics
            for topic in watcher.topics:
                self._by_topic[topic].add(watcher)
            # The table may have changed while it was being looked at.
            self._look_again(watcher)
        return first is not None

    def dismiss(self, watcher: Watcher) -> None:
        for topic in watcher.topics:
            self._by_topic[topic].discard(watcher)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
        watcher.topics = ()

    def _changed(self, topics: Iterable[str], **_: object) -> None:
        if self._loop is not None and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake, topics)

    def _wake(self, topics: Iterable[str]) -> None:
        for topic in self._by_topic if EVERYTHING in topics else topics:
            for watcher in self._by_topic.get(topic, ()):
                self._look_again(watcher)

    def _look_again(self, watcher: Watcher) -> None:
        self._stale[watcher.table_id].add(watcher)
        if watcher.table_id not in self._tasks:
            self._tasks[watcher.table_id] = asyncio.create_task(self._keep_up(watcher.table_id))

    async def _keep_up(self, table_id: str) -> None:
        while table_id in self._stale:
            await asyncio.sleep(PAUSE_SECONDS)
            stale = [watcher for watcher in self._stale.pop(table_id) if watcher.topics]
            for start in range(0, len(stale), _MOST_AT_ONCE):
                await self._ping_if_changed(stale[start : start + _MOST_AT_ONCE])
        del self._tasks[table_id]

    async def _ping_if_changed(self, watchers: Sequence[Watcher]) -> None:
        try:
            watches = await self._look(watchers)
        except DatabaseError:
            for watcher in watchers:
                watcher.give_up()
            return
        for watcher, now in zip(watchers, watches, strict=True):
            if (pulse := now.pulse if now else None) != watcher.pulse:
                watcher.pulse = pulse
                watcher.ping(watcher)

    async def _look(self, watchers: Sequence[Watcher]) -> list[Watch | None]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, _watch, watchers)


def _watch(watchers: Sequence[Watcher]) -> list[Watch | None]:
    """They all watch the same table."""
    table_id = watchers[0].table_id
    try:
        return list(watch((ASGIRequest(watcher.scope, io.BytesIO()) for watcher in watchers), table_id))
    except DatabaseError:
        connection.close()
        raise
    except Exception:
        if len(watchers) > 1:
            # It may fail for only one of them.
            return [_watch([watcher])[0] for watcher in watchers]
        # One broken table must not take the stream from a browser's other tabs.
        logger.exception("Table %r cannot be watched", table_id)
        return [None]
