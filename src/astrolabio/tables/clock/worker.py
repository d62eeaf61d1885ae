"""The thread that keeps the clocks and the bots going. All that it must do is in rows, so it can restart."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from django.db import Error as DatabaseError
from django.db import connection

from astrolabio.bots.pool import Thinkers
from astrolabio.bots.thinking import Answer
from astrolabio.engine import Refusal
from astrolabio.tables.clock import timekeeping
from astrolabio.tables.models import Table
from astrolabio.tables.play import bot_turns
from astrolabio.tables.store import changes

TICK_SECONDS = 0.5
RETRY_SECONDS = 30

logger = logging.getLogger(__name__)


class Worker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="worker", daemon=True)
        self._wake = threading.Event()
        self._stopping = False
        # At least two, so that one long search does not hold up every other table's bots.
        self._thinkers = Thinkers(max(2, min(4, (os.cpu_count() or 2) - 1)))
        self._thinking: dict[str, tuple[Table, Future[Answer]]] = {}
        self._failed_at: dict[str, float] = {}
        self._last_beat = self._last_look_at_clocks = 0.0
        changes.changed.connect(self._on_change)

    def run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                self._tend_clocks()
                self._tend_bots()
            except DatabaseError as error:
                logger.warning("Clocks and bots are waiting for the database: %s", error)
                connection.close()
                time.sleep(1)
            except Exception:
                logger.exception("The worker could not look for work")
            self._wake.wait(TICK_SECONDS)
        self._thinkers.close()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        self.join()

    def _on_change(self, topics: Iterable[str], **_: object) -> None:
        if changes.BOTS in topics:
            self._wake.set()

    def _tend_clocks(self) -> None:
        now = time.time()
        if abs(now - self._last_beat) >= timekeeping.BEAT.total_seconds():
            timekeeping.keep_time()
            self._last_beat = now
        if abs(now - self._last_look_at_clocks) >= TICK_SECONDS:
            self._last_look_at_clocks = now
            for table_id in timekeeping.overdue_tables():
                self._attempt(table_id, partial(timekeeping.fire, table_id))

    def _tend_bots(self) -> None:
        for table_id in [table_id for table_id, (_, future) in self._thinking.items() if future.done()]:
            self._attempt(table_id, partial(self._collect, *self._thinking.pop(table_id)))
        if free := self._thinkers.size - len(self._thinking):
            for table in bot_turns.claim_tables(free, [*self._thinking, *self._resting()]):
                self._attempt(table.pk, partial(self._ask, table))

    def _resting(self) -> list[str]:
        now = time.monotonic()
        self._failed_at = {table: at for table, at in self._failed_at.items() if now - at < RETRY_SECONDS}
        return list(self._failed_at)

    def _attempt(self, table_id: str, job: Callable[[], None]) -> None:
        """A table that cannot go on is left as it was for a while, and the others go on."""
        if table_id in self._resting():
            return
        try:
            job()
        except Refusal:
            pass  # Its rules failed, and `changing` has paused it and logged why.
        except DatabaseError:
            raise
        except Exception:
            logger.exception("Table %s could not go on", table_id)
            self._failed_at[table_id] = time.monotonic()

    def _ask(self, table: Table) -> None:
        future = self._thinkers.ask(bot_turns.question_for(table))
        future.add_done_callback(lambda _: self._wake.set())
        self._thinking[table.pk] = table, future

    def _collect(self, table: Table, future: Future[Answer]) -> None:
        error = future.exception()
        if isinstance(error, Exception) and not isinstance(error, BrokenProcessPool):
            bot_turns.give_up(table.pk, error)
        bot_turns.take_answer(table, future.result())
