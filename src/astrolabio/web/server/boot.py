"""Getting a data folder and Django ready."""

import os
import secrets
from datetime import UTC, datetime
from pathlib import Path

import django
from platformdirs import user_data_path


def data_folder(chosen: Path | None) -> Path:
    return chosen or Path(os.environ.get("ASTROLABIO_DATA") or user_data_path("astrolabio", appauthor=False))


def set_up_django(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.environ["ASTROLABIO_DATA"] = str(folder.resolve())
    os.environ["DJANGO_SETTINGS_MODULE"] = "astrolabio.web.server.settings"
    if not os.environ.get("ASTROLABIO_SECRET_KEY"):
        os.environ["ASTROLABIO_SECRET_KEY"] = _secret_key(folder / "secret-key")
    django.setup()


def bring_up_to_date(folder: Path) -> Path | None:
    """Creates or migrates the database. Returns the backup that it made first, if it needed one."""
    from astrolabio.tables.upkeep import schema

    with schema.alone():
        backup = safety_backup(folder, "upgrade") if schema.is_behind() else None
        schema.migrate()
    return backup


def safety_backup(folder: Path, before: str) -> Path:
    from astrolabio.tables.upkeep.backups import back_up

    file = folder / "backups" / f"before-{before}-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
    file.parent.mkdir(exist_ok=True)
    back_up(file)
    return file


def _secret_key(file: Path) -> str:
    if not file.exists() or not file.read_text().strip():
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text().strip()
