"""Making sure that the data folder, the database and the secret key are those of one and the same site."""

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.utils.crypto import salted_hmac

from astrolabio.tables.models import Installation, Person
from astrolabio.tables.upkeep.folder import DataFolder, Key, Marker, SiteError
from astrolabio.tables.upkeep.speech import say


def find_site(folder: DataFolder) -> bool:
    """Whether the database holds a site. Raises `SiteError` if the folder belongs with another."""
    require_own_kind_of_database(folder)
    marker = folder.marker()
    if holds_a_site(folder):
        return True
    if connection.vendor == "sqlite" and marker is not None:
        raise SiteError(say("data.missing", file=folder.database, marker=folder.marker_file))
    if connection.vendor != "sqlite" and (marker is not None or folder.database.exists()):
        raise SiteError(say("data.empty_database", folder=folder))
    return False


def require_own_kind_of_database(folder: DataFolder, or_else: str = "") -> None:
    """A site that has moved to PostgreSQL leaves an SQLite file behind, which must not be taken for it."""
    marker = folder.marker()
    if connection.vendor == "sqlite" and marker is not None and marker.vendor != "sqlite":
        raise SiteError(say("data.in_postgres", folder=folder, or_else=or_else))


def holds_a_site(folder: DataFolder) -> bool:
    # Connecting to SQLite would create the file.
    return (connection.vendor != "sqlite" or folder.database.exists()) and _has_table(Person._meta.db_table)


def is_own_folder(folder: DataFolder) -> bool:
    """Whether the site was served from this folder, which therefore has its packs."""
    if connection.vendor == "sqlite":
        return True
    # Release 1 left no token in either place.
    if (installation := _installation()) is None:
        return folder.path.is_dir() and folder.marker() is None
    return folder.marker() == Marker(connection.vendor, installation.token)


def require_own_folder(folder: DataFolder) -> None:
    if not is_own_folder(folder):
        raise SiteError(say("data.other_folder", folder=folder))


def require_own_key(key: Key) -> None:
    installation = _installation()
    fits = installation.key_check == _check_of(key.value) if installation else signs_the_sessions(key.value)
    if key.source == "invented" or not fits:
        raise SiteError(say("data.other_key"))


def would_log_people_out(key: Key) -> bool:
    installation = _installation()
    unchanged = installation is not None and installation.key_check == _check_of(key.value)
    return not unchanged and not signs_the_sessions(key.value)


def signs_the_sessions(key: str, alias: str = DEFAULT_DB_ALIAS) -> bool:
    """Whether the newest session was signed with that key. Any key will do where there is no session."""
    if not _has_table(Session._meta.db_table, alias):
        return True
    newest = Session.objects.using(alias).order_by("expire_date").last()
    try:
        if newest is not None:
            signing.TimestampSigner(key=key, salt=SessionStore().key_salt).unsign(newest.session_data)
    except signing.BadSignature:
        return False
    return True


def record(folder: DataFolder, key: str) -> None:
    """Notes, in the database and in the folder, that these three belong together."""
    installation, _ = Installation.objects.get_or_create(pk=1, defaults={"key_check": _check_of(key)})
    if installation.key_check != _check_of(key):
        Installation.objects.update(key_check=_check_of(key))
    if folder.marker() != (marker := Marker(connection.vendor, installation.token)):
        folder.mark(marker)


def _installation() -> Installation | None:
    if not _has_table(Installation._meta.db_table):
        return None
    # Only these columns, since the database may be waiting for a migration that adds others.
    return Installation.objects.only("token", "key_check").first()


def _has_table(name: str, alias: str = DEFAULT_DB_ALIAS) -> bool:
    return name in connections[alias].introspection.table_names()


def _check_of(key: str) -> str:
    return salted_hmac("key check", "", secret=key, algorithm="sha256").hexdigest()
