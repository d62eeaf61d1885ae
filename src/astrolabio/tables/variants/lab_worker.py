"""The thread that keeps the site's lab going. One process of low priority plays the matches."""

import logging
import threading

from django.db import connection

from astrolabio.bots.pool import Pool, TooSlow
from astrolabio.lab.instalments import MOST_SECONDS, Instalment, play_in_the_background
from astrolabio.tables.store import changes
from astrolabio.tables.upkeep.health import require_files
from astrolabio.tables.variants import experiments

logger = logging.getLogger(__name__)


class LabWorker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="lab", daemon=True)
        self._stopping = threading.Event()
        self._bell = changes.Doorbell(changes.LAB)
        self._pool = Pool(1, experiments.CLAIM.total_seconds() - 60)

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                require_files()
                busy = self.work()
            except Exception as error:
                # The clocks' worker says when the database is away.
                logger.debug("The lab could not look for work: %s", error)
                connection.close()
                busy = False
            if not busy:
                self._bell.wait()

    def stop(self) -> None:
        self._stopping.set()
        self._bell.ring()
        self._pool.close()
        if self.is_alive():
            self.join()

    def work(self) -> bool:
        """Plays one instalment of an experiment. False if there was none to play."""
        experiment = experiments.claim()
        if experiment is None:
            return False
        try:
            brief = experiments.brief_of(experiment)
            job = self._pool.submit(play_in_the_background, brief, experiment.findings, experiment.matches)
            instalment = job.result()
        except Exception as error:
            if self._stopping.is_set():
                experiments.release(experiment)
                return False
            logger.warning("The experiment on variant %s has failed: %r", experiment.variant_id, error)
            seconds = MOST_SECONDS if isinstance(error, TooSlow) else 0
            instalment = Instalment(experiment.findings, experiment.played, seconds, stuck=True)
        experiments.record(experiment, instalment)
        return True
