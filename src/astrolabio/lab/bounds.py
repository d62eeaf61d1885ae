"""Bounds on a process that plays somebody's variant, whose effects may loop inside a single move."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_MOST_MEMORY = 1024**3


class OutOfTime(BaseException):
    """Not an `Exception`, so that code that survives a failing game does not swallow it."""


@contextmanager
def bounded(seconds: float) -> Iterator[None]:
    """Counts the processor's time, so a busy machine refuses nothing. Windows has only the pool's limit."""
    if sys.platform == "win32":
        yield
        return
    limit_memory()
    signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _give_up(*_: object) -> None:
    raise OutOfTime
