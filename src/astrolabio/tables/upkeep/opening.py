"""Getting a site's data ready for a command: finding it, or creating it, and migrating it."""

from collections.abc import Callable

from django.db import connection

from astrolabio.tables.club.results import record_earlier_results
from astrolabio.tables.upkeep import identity, schema
from astrolabio.tables.upkeep.backups import safety_backup
from astrolabio.tables.upkeep.folder import KEY_VARIABLE, DataFolder, Key, SiteError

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
            tell(f"{folder} is new to this site. It plays with the packs that are there, and no others.")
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
        return SiteError(f"there is no site in {folder}. Name its folder with --data.")
    return SiteError("there is no site in the database of DATABASE_URL.")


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
    where, check = (folder, "--data") if connection.vendor == "sqlite" else ("that database", "DATABASE_URL")
    tell(f"There was no site in {where}, so a new, empty one was created. If you have one, check {check}.")


def _accept_key(folder: DataFolder, key: Key, tell: Tell) -> None:
    """A key is changed on purpose by giving a new one, and never by leaving the old one out."""
    if not identity.would_log_people_out(key):
        return
    if key.source != "variable":
        raise SiteError(
            f"the site's secret key is not in {folder.key_file}, and with any other its guests would lose "
            f"their games. Set {KEY_VARIABLE} to that key or, if it is lost, to a new one."
        )
    tell(f"{KEY_VARIABLE} has changed, so everybody is logged out. Go back to the old key to undo that.")


def _upgrade(folder: DataFolder, key: Key, tell: Tell) -> None:
    backup = safety_backup(folder, key.value, "upgrade")
    schema.migrate()
    tell(f"The database is upgraded. As it was before, it is in {backup}")
