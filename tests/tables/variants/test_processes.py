"""Trial games and the lab in their real processes. The pages' tests run both in their own."""

import pytest

from astrolabio.tables.models import Experiment
from astrolabio.tables.people import accounts
from astrolabio.tables.variants import checks, experiments, shelf
from astrolabio.tables.variants.lab_worker import LabWorker
from astrolabio.variants.problems import Unfit


def test_a_pack_is_checked_and_then_compared_in_other_processes(site_db):
    ana, cover = accounts.register("Ana", None), shelf.Cover("Corta", "es")
    with pytest.raises(Unfit) as unfit:
        checks.upload(ana, "spacefactions", cover, {"count.toml": "\nlast_round = 0"}, "es")
    assert [(one.file, one.line) for one in unfit.value.problems] == [("count.toml", 2)]

    variant = checks.upload(ana, "spacefactions", cover, {"count.toml": "last_round = 3"}, "es")
    experiments.start(variant, 2, 1)
    worker = LabWorker()
    try:
        assert worker.work()
    finally:
        worker.stop()
    assert Experiment.objects.values_list("status", "played").get() == ("done", 1)
    assert 0 < ana.lab_time.seconds < 30
