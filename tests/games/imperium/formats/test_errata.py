import gzip
from pathlib import Path

from astrolabio.engine.records.verify import verify_json

# Written by release 1: an agent is sent, and then Night Vigil draws itself.
RECORD = Path(__file__).with_name("night_vigil.json.gz")


def test_a_record_in_which_an_intrigue_drew_itself_names_that_step():
    found = verify_json(gzip.decompress(RECORD.read_bytes()))
    assert (found.verdict, found.step, found.erratum) == ("mismatch", 2, "resolving_intrigue")
