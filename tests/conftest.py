import os
from importlib.metadata import EntryPoint

import pytest
from hypothesis import HealthCheck, settings

from astrolabio.engine import registry

pytest_plugins = ["tests.fixtures"]

# The commands speak the system's language.
os.environ["LC_ALL"] = "C.UTF-8"
# The tests start many processes, and without bytecode each would compile the whole site again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture
def vaults(monkeypatch):
    """Installs the toy game for one test."""
    group = "astrolabio.games"
    monkeypatch.setitem(
        registry._installed(group), "vaults", EntryPoint("vaults", "tests.toy.game:Vaults", group)
    )
    registry.installed_games.cache_clear()
    yield registry.load_game("vaults")
    registry.installed_games.cache_clear()
