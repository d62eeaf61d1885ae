"""Telling the servers that something was committed. A topic says where to look, never what happened."""

import threading
from collections.abc import Iterable
from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

LOBBY = "lobby"
# These wake the threads that do such work.
BOTS = "bots"
CLUB = "club"
LAB = "lab"
OUTBOX = "outbox"
EVERYTHING = "*"
POSTGRES_CHANNEL = "astrolabio"
# An advisory lock that every running server shares, by which `restore` knows of them.
SERVING_LOCK = 0x61737473

# Sent with `topics`.
changed = Signal()


def table_topic(table_id: str) -> str:
    return f"table:{table_id}"


def person_topic(person_id: int) -> str:
    return f"person:{person_id}"


def announce(*topics: str) -> None:
    if not topics:
        return
    if connection.vendor == "postgresql":
        # Delivered at the commit, to each process's `Listener`, this one's too.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [POSTGRES_CHANNEL, " ".join(topics)])
    else:
        transaction.on_commit(partial(changed.send, None, topics=topics))


class Doorbell:
    """Lets a thread sleep until its topic is announced."""

    # On SQLite, what another process commits is not announced here.
    LONGEST_SLEEP = 15

    def __init__(self, topic: str) -> None:
        self._topic = topic
        self._rung = threading.Event()
        changed.connect(self._hear)

    def ring(self) -> None:
        self._rung.set()

    def wait(self, seconds: float = LONGEST_SLEEP) -> bool:
        """Whether it rang. It returns at once if it has rung since the last wait."""
        if rang := self._rung.wait(seconds):
            self._rung.clear()
        return rang

    def _hear(self, topics: Iterable[str], **_: object) -> None:
        if self._topic in topics or EVERYTHING in topics:
            self.ring()
