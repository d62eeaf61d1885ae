"""Writes what a release stores into a new folder, which the tests beside it open from then on.

A fixture is written once, by the release's own code. Copy this folder into a checkout of that release, and
run the maker there with the checkout's own Python. It takes some minutes.

    cp -r tests/released CHECKOUT/tests/
    cd CHECKOUT && .venv/bin/python -m tests.released.make NEW_FOLDER

The maker as it stands wrote `1-full`, with release 1. For a later release, first bring up to date the names
that this file and `maker/internals.py` import, and the known faults that `maker/faults.py` steers clear of.
"""

import os
import sys
import tempfile
from pathlib import Path

from astrolabio.web import boot
from benchmarks.server import ROOMY

# The site takes an address only for a service that is set up. Nothing is ever sent to these.
SETTINGS = {
    "ASTROLABIO_LIMITS": ROOMY,
    "ASTROLABIO_NOTIFY_HOSTS": "127.0.0.1:9",
    "ASTROLABIO_SMTP": "smtp://127.0.0.1:9",
    "DATABASE_URL": "",
}


def make(folder, scratch):
    os.environ.update(SETTINGS)
    boot.set_up_django(data := scratch / "club")
    boot.bring_up_to_date(data)
    from tests.released.maker.writing import write_fixture

    folder.mkdir()
    write_fixture(folder, data, scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        make(Path(sys.argv[1]), Path(temporary))
