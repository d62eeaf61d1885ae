"""The thread that makes the daily backup, does the housekeeping, and tells the admins of problems."""

import logging
import threading
from concurrent.futures import wait
from contextlib import closing
from datetime import timedelta

from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from astrolabio.bots.pool import JobFailed, Pool, ProcessLost
from astrolabio.tables.admin import apart, problems
from astrolabio.tables.models import Chore
from astrolabio.tables.upkeep import daily_backups, housekeeping
from astrolabio.tables.upkeep.health import require_files

FIRST_LOOK_SECONDS = 10
LOOK_SECONDS = 20
# A process renews its claim on a chore while it works. If it dies, another can take it after this long.
CLAIM = timedelta(seconds=30)
RETRY = timedelta(minutes=30)
LONGEST_CHORE_SECONDS = 6 * 3_600

logger = logging.getLogger(__name__)


class Caretaker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="caretaker", daemon=True)
        self.stopping = threading.Event()

    def run(self) -> None:
        pause, just_started = FIRST_LOOK_SECONDS, True
        while not self.stopping.wait(pause):
            self.work(just_started)
            pause, just_started = LOOK_SECONDS, False

    def work(self, just_started: bool = False) -> None:
        """Does what is due now. An admin who restarts the site may have mended what made a chore fail."""
        try:
            require_files()
            if just_started:
                Chore.objects.exclude(failure="").update(not_before=timezone.now())
            failed = Chore.objects.filter(name=Chore.Name.BACKUP).exclude(failure="")
            if (daily_backups.is_due() or failed.exists()) and _claim(Chore.Name.BACKUP):
                self._back_up()
            if _claim(Chore.Name.HOUSEKEEPING):
                _put_off(Chore.Name.HOUSEKEEPING, housekeeping.EVERY)
                housekeeping.tidy_up()
            problems.tell_admins()
        except (OperationalError, InterfaceError) as error:
            logger.warning("The site's upkeep is waiting for the database: %s", error)
            connection.close()
        except Exception:
            logger.exception("The site's upkeep failed, and will be tried again")

    def _back_up(self) -> None:
        # Another process may just have made one, or the admin gone back to a folder that has today's.
        failure = self._make_backup() if daily_backups.is_due() else ""
        if failure and not self.stopping.is_set():
            logger.error("The daily backup failed: %s", failure)
            _put_off(Chore.Name.BACKUP, RETRY, failure=failure)
        else:
            _put_off(Chore.Name.BACKUP, timedelta(), failure="")

    def _make_backup(self) -> str:
        """In a low-priority process, which leaves this one's time to people's moves."""
        with closing(Pool(1, LONGEST_CHORE_SECONDS)) as pool:
            job = pool.submit(apart.call, f"{daily_backups.__name__}:make")
            while wait([job], CLAIM.total_seconds() / 3).not_done:
                _put_off(Chore.Name.BACKUP, CLAIM)
            try:
                return job.result()
            except (JobFailed, ProcessLost) as error:
                return str(error).splitlines()[-1]


def _claim(name: Chore.Name) -> bool:
    """Of the processes that try at once, one gets it."""
    chore, _ = Chore.objects.get_or_create(name=name)
    now = timezone.now()
    free = Chore.objects.filter(name=name, not_before__lte=now)
    return chore.not_before <= now and bool(free.update(not_before=now + CLAIM))


def _put_off(name: Chore.Name, by: timedelta, **more: str) -> None:
    Chore.objects.filter(name=name).update(not_before=timezone.now() + by, **more)
