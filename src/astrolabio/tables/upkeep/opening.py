"""Getting a site's data ready for a command: finding it, or creating it, and migrating it."""

from collections.abc import Callable

from django.db import connection

from astrolabio.tables.club.results import record_earlier_results
from astrolabio.tables.upkeep import identity, schema
from astrolabio.tables.upkeep.backups import safety_backup
from astrolabio.tables.upkeep.folder import DataFolder, Key, SiteError
from astrolabio.tables.upkeep.speech import say

# Takes a sentence about something that the admin may not expect.
Tell = Callable[[str], None]


def open_site(folder: DataFolder, key: Key, tell: Tell, *, create: bool = False) -> None:
    """For a command that does not serve the site, and so has no say in which key and folder it uses."""
    with schema.alone():
        if not identity.find_site(folder):
            if not create:
                raise no_site(folder)
            _create(folder, key, tell)
        elif schema.is_behind():
            identity.require_own_folder(folder)
            identity.require_own_key(key)
            _upgrade(folder, key, tell)
        folder.make_private()


def open_to_serve(folder: DataFolder, key: Key, tell: Tell) -> bool:
    """The folder and the key become the site's own. Returns whether the site is new."""
    with schema.alone():
        if not identity.find_site(folder):
            _create(folder, key, tell)
            return True
        schema.require_utf8()
        behind = schema.is_behind()
        _accept_key(folder, key, tell)
        if not identity.is_own_folder(folder):
            tell(say("data.new_folder", folder=folder))
        folder.create()
        folder.make_private()
        if key.source == "invented":
            folder.keep_key(key.value)
        if behind:
            _upgrade(folder, key, tell)
        identity.record(folder, key.value)
        record_earlier_results()
        return False


def no_site(folder: DataFolder) -> SiteError:
    if connection.vendor == "sqlite":
        return SiteError(say("data.no_site", folder=folder))
    return SiteError(say("data.no_site_in_database"))


def _create(folder: DataFolder, key: Key, tell: Tell) -> None:
    schema.require_utf8()
    folder.create()
    if connection.vendor == "sqlite" and not folder.database.exists():
        # SQLite gives the files beside it the same permissions.
        folder.database.touch(mode=0o600)
    folder.make_private()
    if key.source == "invented":
        folder.keep_key(key.value)
    schema.migrate()
    identity.record(folder, key.value)
    tell(say("data.created" if connection.vendor == "sqlite" else "data.created_in_database", folder=folder))


def _accept_key(folder: DataFolder, key: Key, tell: Tell) -> None:
    """A key is changed on purpose by giving a new one, and never by leaving the old one out."""
    if not identity.would_log_people_out(key):
        return
    if key.source != "variable":
        raise SiteError(say("data.key_missing", file=folder.key_file))
    tell(say("data.key_changed"))


def _upgrade(folder: DataFolder, key: Key, tell: Tell) -> None:
    backup = safety_backup(folder, key.value, "upgrade")
    schema.migrate()
    tell(say("data.upgraded", file=backup))
