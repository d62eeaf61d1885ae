"""A lock that lets one quick request run at a time.

Each SQLite call releases the GIL, and a request makes dozens. So requests that run together keep interrupting
each other, and finish later than they would in a queue.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# After waiting this long for a request that turns out to be slow, the next one runs beside it.
_PATIENCE_SECONDS = 0.015

_lock = threading.Lock()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """It does nothing on PostgreSQL, where one thread can work while another waits for the network."""
    held = connection.vendor == "sqlite" and _lock.acquire(timeout=_PATIENCE_SECONDS)
    try:
        yield
    finally:
        if held:
            _lock.release()
