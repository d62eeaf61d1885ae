"""Low-priority processes for bots and other long jobs.

A thread would not do: beside a busy thread, a transaction takes a hundred times as long, and a thread that
never ends cannot be stopped.
"""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_NICENESS = 10
# A process with nothing to do ends after this long, and gives its memory back.
_IDLE_SECONDS = 600


class JobFailed(Exception):
    """The job raised an exception, whose traceback is the message."""


class ProcessLost(Exception):
    """The process died before it answered."""


class TooSlow(ProcessLost):
    """The process was killed because its job took too long."""


class Pool:
    """Runs up to `size` jobs at once, each for at most `seconds`. A job that fails affects no other."""

    def __init__(self, size: int, seconds: float) -> None:
        self.size = size
        self.seconds = seconds
        self._waiters = ThreadPoolExecutor(size, "pool")
        self._lock = threading.Lock()
        self._idle: list[_Process] = []
        self._busy: set[_Process] = set()
        self._closed = False

    def submit(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> Future[T]:
        """The job, its arguments and its result are pickled."""
        return self._waiters.submit(self._run, partial(job, *arguments, **named))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in (*self._idle, *self._busy):
                process.kill()
        self._waiters.shutdown(cancel_futures=True)

    def _run(self, job: Callable[[], Any]) -> Any:
        process = self._take()
        try:
            return process.run(job, self.seconds)
        finally:
            with self._lock:
                self._busy.remove(process)
                self._idle.append(process)

    def _take(self) -> "_Process":
        """The process that was used last, so that no more are kept than the work needs."""
        with self._lock:
            if self._closed:
                raise ProcessLost("the pool is closed")
            self._idle = [process for process in self._idle if process.can_work()]
            process = self._idle.pop() if self._idle else _Process()
            self._busy.add(process)
            return process


class _Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._last_used = time.monotonic()

    def can_work(self) -> bool:
        """False also for one that is about to end because it has been idle."""
        return self._process.is_alive() and time.monotonic() - self._last_used < _IDLE_SECONDS * 0.9

    def run(self, job: Callable[[], Any], seconds: float) -> Any:
        try:
            self._pipe.send(job)
            if not self._pipe.poll(seconds):
                self.kill()
                raise TooSlow(f"no answer in {seconds} seconds")
            succeeded, result = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.kill()
            raise ProcessLost(f"its exit code was {self._process.exitcode}") from error
        self._last_used = time.monotonic()
        if not succeeded:
            raise JobFailed(result)
        return result

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _work(pipe: Any) -> None:
    prepare_process()
    with suppress(EOFError, OSError):
        while pipe.poll(_IDLE_SECONDS):
            try:
                pipe.send((True, pipe.recv()()))
            except Exception:
                pipe.send((False, traceback.format_exc()))


def prepare_process() -> None:
    """It gives way to people's requests, leaves Ctrl-C to the server, and never outlives it."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
