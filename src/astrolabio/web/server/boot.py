"""Starting Django on a data folder. Nothing here writes to the folder."""

import os
from pathlib import Path

import django
from platformdirs import user_data_path

from astrolabio.tables.upkeep.folder import KEY_VARIABLE, DataFolder, Key


def data_folder(chosen: Path | None) -> Path:
    return chosen or Path(os.environ.get("ASTROLABIO_DATA") or user_data_path("astrolabio", appauthor=False))


def set_up_django(folder: Path) -> Key:
    """The settings travel in the environment, so that the server's own child processes get the same."""
    key = DataFolder(folder).find_key()
    os.environ["ASTROLABIO_DATA"] = os.path.realpath(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "astrolabio.web.server.settings"
    os.environ[KEY_VARIABLE] = key.value
    django.setup()
    return key
