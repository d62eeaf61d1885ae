"""Where the site's and each game's styles and scripts are."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.finders import FileSystemFinder
from django.core.files.storage import FileSystemStorage

from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import installed_games
from astrolabio.web import WEB_FOLDER
from astrolabio.widgets import screen_of


class SiteAndGamesFinder(FileSystemFinder):
    """Serves the files from where they are installed, so that there is no step that collects them."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        folders = {"site": WEB_FOLDER / "static" / "site"}
        folders |= {f"games/{game.id}": _static_folder(game) for game in installed_games()}
        self.locations = [(prefix, str(folder)) for prefix, folder in folders.items()]
        self.storages = {}
        for prefix, folder in self.locations:
            self.storages[folder] = FileSystemStorage(location=folder)
            self.storages[folder].prefix = prefix


@lru_cache(maxsize=256)
def game_assets(game: AnyGame, suffix: str) -> list[str]:
    return [
        f"/static/games/{game.id}/{file.name}" for file in sorted(_static_folder(game).glob(f"*{suffix}"))
    ]


def _static_folder(game: AnyGame) -> Path:
    return screen_of(game).folder() / "static"
