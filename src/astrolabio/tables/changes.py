"""Telling this process that something was committed. A topic says where to look, never what happened."""

from functools import partial

from django.db import transaction
from django.dispatch import Signal

LOBBY = "lobby"

# Sent with `topics`.
changed = Signal()


def table_topic(table_id: str) -> str:
    return f"table:{table_id}"


def person_topic(person_id: int) -> str:
    return f"person:{person_id}"


def announce(*topics: str) -> None:
    transaction.on_commit(partial(changed.send, None, topics=topics))
