"""The files of a site's data folder. Nothing here needs Django, which cannot start without the secret key."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec

from astrolabio.tables.upkeep.speech import say

DATABASE_FILE = "astrolabio.sqlite3"
KEY_FILE = "secret-key"
PACKS = "packs"
KEY_VARIABLE = "ASTROLABIO_SECRET_KEY"


class SiteError(Exception):
    """A command cannot go on without risk to the site's data. The message says what to do."""


@dataclass(frozen=True)
class Key:
    """The secret key, and where it came from. An invented one is in memory only, until it is kept."""

    value: str
    source: Literal["variable", "file", "invented"]


class Marker(msgspec.Struct, frozen=True):
    """Which database the folder belongs with: Django's name for its kind, and its `Installation.token`."""

    vendor: str
    token: str


@dataclass(frozen=True)
class DataFolder:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    @property
    def database(self) -> Path:
        return self.path / DATABASE_FILE

    @property
    def database_files(self) -> list[Path]:
        return [self.path / f"{DATABASE_FILE}{suffix}" for suffix in ("", "-wal", "-shm", "-journal")]

    @property
    def key_file(self) -> Path:
        return self.path / KEY_FILE

    @property
    def marker_file(self) -> Path:
        return self.path / "installation.json"

    @property
    def lock_file(self) -> Path:
        return self.path / "in-use.lock"

    @property
    def packs(self) -> Path:
        return self.path / PACKS

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def find_key(self) -> Key:
        if given := os.environ.get(KEY_VARIABLE):
            return Key(given, "variable")
        if self.key_file.exists() and (kept := self.key_file.read_text("utf-8", "replace").strip()):
            return Key(kept, "file")
        return Key(secrets.token_urlsafe(50), "invented")

    def keep_key(self, key: str) -> None:
        write_whole(self.key_file, key.encode())

    def marker(self) -> Marker | None:
        """None in a new folder, and in one that was last used by release 1."""
        if not self.marker_file.exists():
            return None
        try:
            return msgspec.json.decode(self.marker_file.read_bytes(), type=Marker)
        except ValueError as error:
            raise SiteError(say("data.marker_damaged", file=self.marker_file)) from error

    def mark(self, marker: Marker) -> None:
        write_whole(self.marker_file, msgspec.json.encode(marker), mode=0o644)

    def make_private(self) -> None:
        """The folder itself is left as it is, since it may hold other things."""
        for file in (*self.database_files, self.key_file):
            # A file may be missing, or belong to somebody else, as a key that is mounted in a container does.
            with suppress(OSError):
                if file.stat().st_mode & 0o077:
                    file.chmod(0o600)

    def pack_files(self) -> Iterator[tuple[str, bytes]]:
        """Each file that a pack is read from, through any links, with its name within the folder."""
        for pack in sorted(self.packs.iterdir()) if os.path.lexists(self.packs) else ():
            if not pack.exists():
                raise SiteError(say("data.broken_link", pack=pack))
            for file in sorted(pack.iterdir()) if pack.is_dir() else ():
                if file.name.lower().endswith(".toml") and not file.name.startswith("."):
                    yield file.relative_to(self.path).as_posix(), file.read_bytes()

    def unused_backup_name(self, before: str) -> Path:
        backups = self.path / "backups"
        backups.mkdir(mode=0o700, exist_ok=True)
        return unused_name(backups, f"before-{before}-{datetime.now(UTC):%Y%m%d-%H%M%S}")

    @contextmanager
    def in_use(self, *, alone: bool = False) -> Iterator[None]:
        """Any number of processes can use the folder, or one can have it `alone`.

        The lock is a transaction on an empty SQLite file. It works on every system, and ends with its
        process.
        """
        with closing(sqlite3.connect(self.lock_file, timeout=0, isolation_level=None)) as lock:
            try:
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
                lock.execute("SELECT * FROM sqlite_master").fetchall()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise SiteError(say("data.in_use" if alone else "data.restoring", folder=self)) from None
            yield


def unused_name(folder: Path, stem: str) -> Path:
    """A name that is free, both as it is and with any suffix after it."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(folder / name for name in names if not any(folder.glob(f"{name}*")))


def write_whole(file: Path, data: bytes, mode: int = 0o600) -> None:
    draft = file.with_name(f".{file.name}.{secrets.token_hex(4)}")
    try:
        draft.touch(mode)
        draft.write_bytes(data)
        put_in_place(draft, file)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, file: Path) -> None:
    """After a power cut there is either the old file or all of the new one."""
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
    # Windows, and some network drives, cannot sync a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
