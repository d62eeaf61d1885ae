"""The thread that keeps the clocks and the bots going. All that it must do is in rows, so it can restart."""

import logging
import os
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from django.db import InterfaceError, OperationalError, connection

from astrolabio.bots.pool import Pool, ProcessLost
from astrolabio.bots.thinking import Answer, think
from astrolabio.engine import Refusal
from astrolabio.tables.clock import timekeeping
from astrolabio.tables.models import Table
from astrolabio.tables.play import bot_turns
from astrolabio.tables.play.bot_queue import BotQueue
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes
from astrolabio.tables.store.storage import set_aside
from astrolabio.tables.upkeep.health import require_files

TICK_SECONDS = 1
THINKING_SECONDS = 60
# A bot's process may die through no fault of its table, so it gets this many tries in a row.
TRIES = 3
# How long a table that could not even be set aside is left alone.
REST_SECONDS = 30

# The database as a whole is away or full. Its other errors come of one table's data.
_OUTAGE = (OperationalError, InterfaceError)

logger = logging.getLogger(__name__)


class _Thought(NamedTuple):
    table: Table
    answer: Future[Answer]
    started: float


class Worker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="worker", daemon=True)
        self._bell = changes.Doorbell(changes.BOTS)
        self._stopping = False
        # One more than a single host can use: see `BotQueue.claim`.
        self._pool = Pool(1 + max(2, min(4, (os.cpu_count() or 2) - 1)), THINKING_SECONDS)
        self._queue = BotQueue()
        self._thinking: list[_Thought] = []
        self._processes_lost: Counter[str] = Counter()
        self._resting_since: dict[str, float] = {}
        self._last_beat = self._last_look_at_clocks = 0.0

    def run(self) -> None:
        while not self._stopping:
            self.work()
            self._bell.wait(TICK_SECONDS)
        self._pool.close()

    def stop(self) -> None:
        self._stopping = True
        self._bell.ring()
        self.join()

    def work(self) -> None:
        """Does what is due now."""
        for tend in (self._tend_clocks, self._tend_bots):
            try:
                require_files()
                tend()
            except _OUTAGE as error:
                logger.warning("Clocks and bots are waiting for the database: %s", error)
                connection.close()
                time.sleep(1)
                return
            except Exception:
                logger.exception("The worker could not look for work")

    def _tend_clocks(self) -> None:
        now = time.time()
        if abs(now - self._last_beat) >= timekeeping.BEAT.total_seconds():
            timekeeping.keep_time(just_started=not self._last_beat)
            self._last_beat = now
        if abs(now - self._last_look_at_clocks) >= TICK_SECONDS:
            self._last_look_at_clocks = now
            for table_id in timekeeping.overdue_tables():
                self._attempt(table_id, partial(timekeeping.fire, table_id))

    def _tend_bots(self) -> None:
        for thought in [thought for thought in self._thinking if thought.answer.done()]:
            self._thinking.remove(thought)
            self._queue.charge(thought.table, time.monotonic() - thought.started)
            self._attempt(thought.table.pk, partial(self._collect, thought))
        if free := self._pool.size - len(self._thinking):
            for table in self._queue.claim(free, [one.table for one in self._thinking], self._resting()):
                self._attempt(table.pk, partial(self._ask, table))

    def _resting(self) -> list[str]:
        since = time.monotonic() - REST_SECONDS
        self._resting_since = {table: at for table, at in self._resting_since.items() if at > since}
        return list(self._resting_since)

    def _attempt(self, table_id: str, job: Callable[[], None]) -> None:
        """A table whose job fails is set aside, and the others go on. Nobody else would hear a refusal."""
        if table_id in self._resting():
            return
        try:
            job()
        except _OUTAGE:
            raise
        except Table.DoesNotExist:
            pass  # It was deleted while its bots thought.
        except Exception as error:
            # `changing` has already dealt with a failure of the rules.
            if not (isinstance(error, Refusal) and error.code == Why.RULES_FAILED):
                logger.exception("Table %s cannot go on, and is set aside", table_id)
                self._resting_since[table_id] = time.monotonic()
                set_aside(table_id)
                del self._resting_since[table_id]

    def _ask(self, table: Table) -> None:
        answer = self._pool.submit(think, bot_turns.question_for(table))
        answer.add_done_callback(lambda _: self._bell.ring())
        self._thinking.append(_Thought(table, answer, time.monotonic()))

    def _collect(self, thought: _Thought) -> None:
        table_id = thought.table.pk
        lost = self._processes_lost.pop(table_id, 0) + 1
        if isinstance(error := thought.answer.exception(), ProcessLost | OSError) and lost < TRIES:
            logger.warning("The bots of table %s lost their process, and will try again: %s", table_id, error)
            self._processes_lost[table_id] = lost
            Table.objects.filter(pk=table_id).update(bots_claimed=None)
        else:
            bot_turns.take_answer(thought.table, thought.answer.result())
