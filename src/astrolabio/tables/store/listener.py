"""Hearing, through PostgreSQL, what other server processes have committed."""

import logging
import threading

from django.db import connection

from astrolabio.tables.store import changes

RECONNECT_SECONDS = 1
# A connection that died without a word is found out by the query after this much silence.
PROBE_SECONDS = 10

logger = logging.getLogger(__name__)


class Listener(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="listener", daemon=True)
        self.stopping = threading.Event()

    def run(self) -> None:
        while connection.vendor == "postgresql" and not self.stopping.is_set():
            try:
                self._listen()
            except Exception as error:
                logger.warning(
                    "Live updates lost the database (%s), and will reconnect", type(error).__name__
                )
                connection.close()
                self.stopping.wait(RECONNECT_SECONDS)

    def _listen(self) -> None:
        connection.ensure_connection()
        raw = connection.connection
        raw.execute("SELECT pg_advisory_lock_shared(%s)", [changes.SERVING_LOCK])
        raw.execute(f"LISTEN {changes.POSTGRES_CHANNEL}")
        # Whatever happened while nobody listened.
        changes.changed.send(None, topics=(changes.EVERYTHING,))
        while not self.stopping.is_set():
            for notice in raw.notifies(timeout=PROBE_SECONDS):
                changes.changed.send(None, topics=notice.payload.split())
            raw.execute("SELECT 1")
