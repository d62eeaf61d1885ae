import os
import shutil
from pathlib import Path

import pytest
from django.db import DEFAULT_DB_ALIAS, connections
from typer.testing import CliRunner

from astrolabio.cli import build_app
from astrolabio.tables.upkeep import health
from astrolabio.tables.upkeep.folder import DataFolder
from astrolabio.web.server import boot, preflight, site
from astrolabio.web.server.url_settings import database_settings
from tests.servers.conftest import database, new_postgres  # noqa: F401

_templates = {}


@pytest.fixture
def command(monkeypatch, settings, django_db_blocker):
    """Runs a command in this process, which is much quicker, and leaves Django on that command's database.

    `serve` does all that it does at start-up, and then calls `meanwhile` instead of serving.
    """
    usual, app = connections[DEFAULT_DB_ALIAS], build_app("user")

    def set_up_django(folder):
        if connections[DEFAULT_DB_ALIAS] is not usual:
            connections[DEFAULT_DB_ALIAS].close()
        wanted = {DEFAULT_DB_ALIAS: database_settings(os.environ["DATABASE_URL"], folder)}
        connections[DEFAULT_DB_ALIAS] = type(connections)(wanted)[DEFAULT_DB_ALIAS]
        key = DataFolder(folder).find_key()
        settings.SECRET_KEY, settings.DATA_DIR = key.value, folder
        return key

    def run(*arguments, data, key="", url="", meanwhile=lambda: None):
        def serve(listener, on_ready):
            listener.close()
            on_ready()
            meanwhile()

        monkeypatch.setattr(site, "run", serve)
        line = [*arguments, "--data", data, *(["--port", 0] if arguments[0] == "serve" else [])]
        environment = {"ASTROLABIO_SECRET_KEY": key, "DATABASE_URL": url}
        try:
            return CliRunner().invoke(app, list(map(str, line)), env=environment, catch_exceptions=False)
        finally:
            health._inodes.clear()

    monkeypatch.setattr(boot, "set_up_django", set_up_django)
    monkeypatch.setattr(preflight, "check_games", lambda: None)
    with django_db_blocker.unblock():
        yield run
        if connections[DEFAULT_DB_ALIAS] is not usual:
            connections[DEFAULT_DB_ALIAS].close()
    connections[DEFAULT_DB_ALIAS] = usual


@pytest.fixture
def club(command, tmp_path, tmp_path_factory) -> Path:
    """The data folder of a site on SQLite whose one member is Ana."""
    if "club" not in _templates:
        _templates["club"] = tmp_path_factory.mktemp("club")
        command("user", "add", "Ana", data=_templates["club"])
        connections[DEFAULT_DB_ALIAS].close()
    return shutil.copytree(_templates["club"], tmp_path / "club")
