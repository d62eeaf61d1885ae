"""Bots think in processes of their own, because a busy thread slows every transaction beside it."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from astrolabio.bots.thinking import Answer, Question, think

_NICENESS = 10


class Thinkers:
    """A pool of processes. It starts at the first question, and starts again if a process dies."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def ask(self, question: Question) -> Future[Answer]:
        with self._lock:
            try:
                return self._running().submit(think, question)
            except BrokenProcessPool:
                self._pool = None
                return self._running().submit(think, question)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def _running(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), prepare_process)
        return self._pool


def prepare_process() -> None:
    """Gives a worker process a low priority, leaves Ctrl-C to its parent, and ends it with its parent."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
