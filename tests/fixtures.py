"""Fixtures for the tests that use the database."""

from datetime import UTC, datetime

import pytest
import time_machine
from msgspec.structs import replace

from astrolabio.tables import limits
from tests.tables.club.helpers import members
from tests.tables.helpers import guests
from tests.toy.game import Vaults


@pytest.fixture
def site_db(db, vaults):
    limits.forget_all()


@pytest.fixture
def trio(site_db):
    return guests("Ana", "Bea", "Cruz")


@pytest.fixture
def club(site_db):
    return members("Ana", "Bea", "Cruz", "Dani", "Eva", "Fito", "Gala")


@pytest.fixture
def now():
    """A clock that stands at noon on a Monday until `now.shift(seconds)` moves it."""
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def open_waiting(monkeypatch):
    """In the toy game, who has guessed is public, as in most games."""
    prompt = Vaults.prompt
    monkeypatch.setattr(Vaults, "prompt", lambda game, state: replace(prompt(game, state), secret=False))
