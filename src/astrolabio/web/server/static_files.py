"""The site's and each game's styles, scripts and pictures, under names that change when they do.

They are collected into the data folder when the server starts, so a developer has no build step. Each file
is also served under its plain name, from where it is installed.
"""

import logging
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.storage import FileSystemStorage
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import installed_games
from astrolabio.web import WEB_FOLDER
from astrolabio.web.server.bundles import joined_modules, joined_styles
from astrolabio.widgets import screen_of

_SITE = WEB_FOLDER / "static" / "site"
# The styles that every page loads, in this order.
_STYLES = ("base", "widgets", "site", "table", "frame", "talk", "guide", "changes")
_HTMX = "django_htmx/htmx-4.min.js"

logger = logging.getLogger(__name__)


class SiteAndGamesFinder(finders.FileSystemFinder):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.locations = [(prefix, str(folder)) for prefix, folder in _folders().items()]
        self.storages = {}
        for prefix, folder in self.locations:
            self.storages[folder] = FileSystemStorage(location=folder)
            self.storages[folder].prefix = prefix


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        self.add_files(_collected().location, prefix=self.static_prefix)


class _Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def hashed_name(self, name: str, content: Any = None, filename: str | None = None) -> str:
        """A game that names a file which it lacks must not keep the site from starting."""
        try:
            return str(super().hashed_name(name, content, filename))
        except ValueError:
            return name


def static(name: str) -> str:
    return f"{settings.STATIC_URL}{_collected().hashed_files.get(name, name)}"


@cache
def _game_assets(game_id: str, suffix: str) -> list[str]:
    names = sorted(file.name for file in _folders()[f"games/{game_id}"].glob(f"*{suffix}"))
    joined = ["styles.all.css"] if names and suffix == ".css" else names
    return [static(f"games/{game_id}/{name}") for name in joined]


def game_assets(game: AnyGame, suffix: str) -> list[str]:
    return _game_assets(game.id, suffix)


def _folders() -> dict[str, Path]:
    games = {f"games/{game.id}": screen_of(game).folder() / "static" for game in installed_games()}
    return {"site": _SITE, **games}


def _files() -> dict[str, bytes]:
    files = {_HTMX: Path(str(finders.find(_HTMX))).read_bytes()}
    for prefix, folder in _folders().items():
        found = sorted(file for file in folder.rglob("*") if file.is_file())
        files |= {f"{prefix}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in found}
        if styles := sorted(folder.glob("*.css")):
            files[f"{prefix}/styles.all.css"] = joined_styles(styles)
    files["site/css/styles.all.css"] = joined_styles(_SITE / "css" / f"{name}.css" for name in _STYLES)
    files["site/js/main.all.js"] = joined_modules(_SITE / "js" / "main.js")
    return files


@cache
def _collected() -> _Storage:
    """Other processes may be serving from the same folder, so each version appears whole, beside the last."""
    files = _files()
    folder = Path(settings.DATA_DIR, "static", sha256(repr(files).encode()).hexdigest()[:16])
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.parent.iterdir(), key=os.path.getmtime)[:-3]:
            shutil.rmtree(old, ignore_errors=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        _collect(files, draft)
        with suppress(OSError):
            draft.rename(folder)
    return _Storage(location=folder)


def _collect(files: dict[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    storage = _Storage(location=folder)
    for name, _, outcome in storage.post_process({name: (storage, name) for name in files}):
        if isinstance(outcome, Exception):
            # A game's modules may import each other in a circle, say.
            logger.warning("Static files keep their plain names, because of %s: %s", name, outcome)
            return
