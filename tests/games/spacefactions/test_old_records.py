"""The files in `records` were written by release 1, and are never made again."""

import gzip
from pathlib import Path

import pytest

from astrolabio.engine.records.verify import verify_json


def verified(name):
    return verify_json(gzip.decompress((Path(__file__).parent / "records" / f"{name}.json.gz").read_bytes()))


def test_a_record_in_which_docked_ships_scored_for_nobody_names_the_erratum():
    found = verified("shared-boarding")
    assert (found.verdict, found.step, found.erratum) == ("mismatch", 3, "docked_ships_score")


@pytest.mark.parametrize("name", ["shared-boarding-of-an-empty-mothership", "endless-truce"])
def test_a_record_that_plays_the_same_today_still_verifies(name):
    assert verified(name).verdict == "ok"
