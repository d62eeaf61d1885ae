"""Telling the servers that something was committed. A topic says where to look, never what happened."""

from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

LOBBY = "lobby"
BOTS = "bots"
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
