"""Threads that take turns, because they are slower together than one after another.

Each SQLite call hands the GIL to another busy thread, and a request makes dozens.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Nobody waits longer than this behind a slow request, such as one that hashes a password.
_PATIENCE_SECONDS = 0.015

_turn = threading.Lock()


@contextmanager
def in_turn() -> Iterator[None]:
    """On PostgreSQL nobody takes turns, so that one thread works while another waits for the network."""
    mine = connection.vendor == "sqlite" and _turn.acquire(timeout=_PATIENCE_SECONDS)
    try:
        yield
    finally:
        if mine:
            _turn.release()
