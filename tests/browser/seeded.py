"""`astrolabio`, with dice that follow from the name of the running test, so that a failure repeats."""

import os
import secrets
from collections import Counter
from hashlib import sha256
from pathlib import Path

from astrolabio.cli import main

asked = Counter()


def repeatable_hex(size):
    file = Path(os.environ["TEST_NAME_FILE"])
    test = file.read_text() if file.exists() else ""
    asked[test] += 1
    return sha256(f"{test} {asked[test]}".encode()).hexdigest()[: 2 * size]


if __name__ == "__main__":
    secrets.token_hex = repeatable_hex
    main()
