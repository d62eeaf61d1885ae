from concurrent.futures import Future

import pytest

from astrolabio.lab import trials
from astrolabio.tables.people import accounts
from astrolabio.tables.variants import checks


@pytest.fixture(autouse=True)
def trials_in_this_process(monkeypatch):
    """Only here is the toy game installed. The browser's tests use the real processes."""

    def submit(job, *arguments):
        done = Future()
        done.set_result(job(*arguments))
        return done

    monkeypatch.setattr(checks.pool, "submit", submit)
    monkeypatch.setattr(trials, "limit_memory", lambda: None)


@pytest.fixture
def ana(site_db):
    return accounts.register("Ana", None)


@pytest.fixture
def bea(site_db):
    return accounts.register("Bea", None)
