"""Django's database and mail settings, each from one URL."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}


def database_settings(url: str, folder: Path) -> dict[str, Any]:
    if not url:
        durable = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "astrolabio.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {"init_command": durable, "transaction_mode": "IMMEDIATE", "timeout": 20},
        }
    try:
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ValueError(url)
        database = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host/name"
        ) from None
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'")
    given: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": {"connect_timeout": 5, **given}}


def mail_settings(url: str) -> dict[str, object]:
    if not url:
        return {"EMAIL_HOST": ""}
    try:
        parts = urlsplit(url)
        port = parts.port or _PORTS[parts.scheme]
        if parts.scheme not in _PORTS or not parts.hostname:
            raise ValueError(parts.scheme)
    except (ValueError, KeyError):
        shape = "smtp+tls://user:password@host:587, or the same with smtps:// or smtp://"
        raise ImproperlyConfigured(f"ASTROLABIO_SMTP must look like {shape}") from None
    return {
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(parts.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_TLS": parts.scheme == "smtp+tls",
        "EMAIL_USE_SSL": parts.scheme == "smtps",
        "EMAIL_TIMEOUT": 15,
    }
