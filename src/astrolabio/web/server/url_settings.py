"""The settings that are given as URLs: the site's own address, its database and its mail server."""

import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import dj_database_url
import idna
from django.core.exceptions import ImproperlyConfigured

from astrolabio.tables.upkeep.speech import say

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465, "http": 80, "https": 443}
# A password may hold any character, so it ends at the first "@" after which there is a whole address.
_LOGIN = re.compile(r"([\w+]+://)([^:/]*)(?::(.*?))?@([^@/?#]*(?:/[^@?#]*)?(?:\?\w+=.*)?)", re.DOTALL)


def site_url(url: str) -> str:
    """As a browser would send it: in small letters, in ASCII, and with no port if it is the usual one."""
    if not url.strip():
        return ""
    try:
        parts = urlsplit(url.strip().rstrip("/"))
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path or parts.query:
            raise ValueError(url)
        port = "" if parts.port in (None, _PORTS[parts.scheme]) else f":{parts.port}"
        host = _ascii_host(parts.hostname)
    except ValueError:
        raise ImproperlyConfigured(say("setting.url")) from None
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"


def _ascii_host(host: str) -> str:
    return host if host.isascii() else idna.encode(host, uts46=True).decode()


def database_settings(url: str, folder: Path) -> dict[str, Any]:
    if not url:
        # On macOS, a sync reaches the disk itself only with `fullfsync`.
        durable = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "astrolabio.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {"init_command": durable, "transaction_mode": "IMMEDIATE", "timeout": 20},
        }
    try:
        url = _with_login_escaped(url)
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ValueError(url)
        database = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise ImproperlyConfigured(say("setting.database")) from None
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured(say("setting.postgres"))
    given: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": {"connect_timeout": 5, **given}}


def mail_settings(url: str) -> dict[str, object]:
    if not url:
        return {"EMAIL_HOST": ""}
    try:
        parts = urlsplit(_with_login_escaped(url))
        if parts.scheme not in ("smtp", "smtp+tls", "smtps") or not parts.hostname:
            raise ValueError(parts.scheme)
        port = parts.port or _PORTS[parts.scheme]
    except ValueError:
        raise ImproperlyConfigured(say("setting.smtp")) from None
    return {
        "EMAIL_BACKEND": "astrolabio.tables.notices.smtp.Backend",
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(parts.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_TLS": parts.scheme == "smtp+tls",
        "EMAIL_USE_SSL": parts.scheme == "smtps",
        "EMAIL_TIMEOUT": 15,
    }


def _with_login_escaped(url: str) -> str:
    """Takes the user and the password both as they are typed and percent-encoded."""
    found = _LOGIN.fullmatch(url.strip())
    if found is None:
        return url.strip()
    scheme, user, password, address = found.groups("")
    return f"{scheme}{_escaped(user)}:{_escaped(password)}@{address}"


def _escaped(text: str) -> str:
    """Text that is not well-formed percent-encoding, such as `100%`, is meant as it is typed."""
    if not re.search(r"%(?![0-9a-fA-F]{2})", text):
        with suppress(UnicodeDecodeError):
            text = unquote(text, errors="strict")
    return quote(text, safe="")
