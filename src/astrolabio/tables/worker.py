"""The thread that keeps the clocks and the bots going. All that it must do is in rows, so it can restart."""

import logging
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any

from django.db import close_old_connections

from astrolabio.bots.pool import prepare_process
from astrolabio.bots.thinking import think
from astrolabio.engine import Refusal
from astrolabio.tables import bot_turns, changes, clock
from astrolabio.tables.models import Table

TICK_SECONDS = 0.5
RETRY_SECONDS = 30

logger = logging.getLogger(__name__)


class Worker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="worker", daemon=True)
        self._wake = threading.Event()
        self._stopping = False
        self._pool = _new_pool()
        self._thinking: dict[str, tuple[Table, Future[Any]]] = {}
        self._failed_at: dict[str, float] = {}
        self._last_beat = 0.0
        changes.changed.connect(self._look_again)

    def run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                self._tick()
            except Exception:
                logger.exception("The worker could not look for work")
                close_old_connections()
            self._wake.wait(TICK_SECONDS)
        self._pool.shutdown(cancel_futures=True)

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        self.join()

    def _look_again(self, *_: object, **__: object) -> None:
        self._wake.set()

    def _tick(self) -> None:
        if time.time() - self._last_beat >= clock.BEAT.total_seconds():
            clock.keep_time()
            self._last_beat = time.time()
        for table_id in clock.overdue_tables():
            self._attempt(table_id, partial(clock.fire, table_id))
        for table_id in [table_id for table_id, (_, future) in self._thinking.items() if future.done()]:
            self._attempt(table_id, partial(self._collect, *self._thinking.pop(table_id)))
        for table_id in bot_turns.tables_due():
            if table_id not in self._thinking:
                self._attempt(table_id, partial(self._ask, table_id))

    def _attempt(self, table_id: str, job: Callable[[], None]) -> None:
        """A table that cannot go on is left as it was for a while, and the others go on."""
        if time.monotonic() - self._failed_at.get(table_id, -RETRY_SECONDS) < RETRY_SECONDS:
            return
        try:
            job()
        except Refusal:
            pass  # Its rules failed, and `changing` has paused it and logged why.
        except BrokenProcessPool:
            self._pool.shutdown(wait=False)
            self._pool = _new_pool()
        except Exception:
            logger.exception("Table %s could not go on", table_id)
            self._failed_at[table_id] = time.monotonic()

    def _ask(self, table_id: str) -> None:
        table = Table.objects.get(pk=table_id)
        future = self._pool.submit(think, bot_turns.question_for(table))
        future.add_done_callback(self._look_again)
        self._thinking[table_id] = table, future

    def _collect(self, table: Table, future: Future[Any]) -> None:
        error = future.exception()
        if isinstance(error, Exception) and not isinstance(error, BrokenProcessPool):
            bot_turns.give_up(table.pk, error)
        bot_turns.take_answer(table, future.result())


def _new_pool() -> ProcessPoolExecutor:
    """Processes rather than threads: a busy thread slows every transaction beside it a hundredfold."""
    spare_cores = max(1, min(4, (os.cpu_count() or 2) - 1))
    return ProcessPoolExecutor(spare_cores, multiprocessing.get_context("spawn"), prepare_process)
