from concurrent.futures import Future

import pytest

from astrolabio.bots.pool import Pool
from astrolabio.lab import bounds, instalments
from astrolabio.tables.people import accounts


@pytest.fixture(autouse=True)
def trials_in_this_process(monkeypatch):
    """Only here is the toy game installed. The browser's tests use the real processes."""

    def submit(job, *arguments):
        done = Future()
        done.set_result(job(*arguments))
        return done

    monkeypatch.setattr(Pool, "submit", staticmethod(submit))
    monkeypatch.setattr(bounds, "limit_memory", lambda: None)
    monkeypatch.setattr(instalments, "_NICENESS", 0)


@pytest.fixture
def ana(site_db):
    return accounts.register("Ana", None)


@pytest.fixture
def bea(site_db):
    return accounts.register("Bea", None)
