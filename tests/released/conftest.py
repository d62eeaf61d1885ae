from contextlib import ExitStack
from functools import cache

import pytest

from tests.released.visiting import restored


@pytest.fixture(scope="module")
def site_of(tmp_path_factory):
    """A release's backup, restored and served once for each file of tests."""
    with ExitStack() as servers:

        @cache
        def site(release):
            scratch = tmp_path_factory.mktemp(release.name)
            return servers.enter_context(restored(release.folder, release.known["people"], scratch))

        yield site
