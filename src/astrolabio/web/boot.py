"""Getting a data folder and Django ready."""

import os
import secrets
from pathlib import Path

import django
from django.core.management import call_command
from platformdirs import user_data_path


def boot(data: Path | None) -> Path:
    """Creates what is missing, brings the database up to date, and returns the data folder."""
    folder = data or Path(os.environ.get("ASTROLABIO_DATA") or user_data_path("astrolabio", appauthor=False))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.environ["ASTROLABIO_DATA"] = str(folder.resolve())
    os.environ["DJANGO_SETTINGS_MODULE"] = "astrolabio.web.settings"
    if not os.environ.get("ASTROLABIO_SECRET_KEY"):
        os.environ["ASTROLABIO_SECRET_KEY"] = _secret_key(folder / "secret-key")
    django.setup()
    call_command("migrate", verbosity=0, skip_checks=True)
    return folder


def _secret_key(file: Path) -> str:
    if not file.exists() or not file.read_text().strip():
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text().strip()
