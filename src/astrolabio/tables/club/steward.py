"""The thread that takes seasons forward and rebuilds ratings, apart from the one that keeps the clocks."""

import logging
import threading
import time

from django.db import Error as DatabaseError
from django.db import connection, transaction

from astrolabio.tables.club import ratings
from astrolabio.tables.club.moderation.reports import refresh_calls
from astrolabio.tables.club.seasons import rounds
from astrolabio.tables.models import Report
from astrolabio.tables.store import changes
from astrolabio.tables.upkeep.health import require_files

_SECONDS_BETWEEN_CALLS = 60

logger = logging.getLogger(__name__)


def do_what_is_due() -> None:
    for season_id in rounds.seasons_due():
        rounds.advance(season_id)
    for game in ratings.games_to_rebuild():
        ratings.rebuild(game)


class Steward(threading.Thread):
    """All that it must do is in rows, so it can be stopped at any moment."""

    def __init__(self) -> None:
        super().__init__(name="steward", daemon=True)
        self._stopping = False
        self._bell = changes.Doorbell(changes.CLUB)
        self._called_at = time.monotonic()

    def run(self) -> None:
        while not self._stopping:
            try:
                require_files()
                do_what_is_due()
                self._call_moderators()
            except DatabaseError as error:
                logger.warning("Seasons and ratings are waiting for the database: %s", error)
                connection.close()
            except Exception:
                logger.exception("The steward could not do what is due")
            self._bell.wait()
        connection.close()

    def stop(self) -> None:
        self._stopping = True
        self._bell.ring()
        self.join()

    def _call_moderators(self) -> None:
        if time.monotonic() - self._called_at >= _SECONDS_BETWEEN_CALLS:
            self._called_at = time.monotonic()
            if Report.objects.filter(closed=False).exists():
                with transaction.atomic():
                    refresh_calls()
