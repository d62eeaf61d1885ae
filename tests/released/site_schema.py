"""The schema of what the site stores of its own, beside the games' data.

python -m tests.released.site_schema > tests/released/site_formats/NUMBER.json
"""

from astrolabio.engine import Outcome
from astrolabio.engine.formats.schema import as_json, schema_of
from astrolabio.engine.records.record import Record
from astrolabio.tables.store.happenings import Happening

SITE_TYPES = {"record": Record, "happening": Happening, "outcome": Outcome}

if __name__ == "__main__":
    print(as_json(schema_of(SITE_TYPES)), end="")
