"""A pack as people send it: loose files, or a ZIP archive. Nothing here touches the disk."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PureWindowsPath

from astrolabio.engine import Cause
from astrolabio.forum.text import first_words
from astrolabio.variants import MOST_BYTES
from astrolabio.variants.packs import README
from astrolabio.variants.problems import Problem, Unfit

MOST_FILES = 200
# Room for what macOS and a picture or two add to an archive.
_LARGEST_ARCHIVE = 8 * MOST_BYTES
_NAME_LENGTH = 100
# Python reads the other methods with no bound on what one block swells to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def zipped(files: Mapping[str, str]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, text in files.items():
            writer.writestr(name, text)
    return archive.getvalue()


def pack_files(sent: Iterable[tuple[str, bytes]]) -> dict[str, str]:
    """The texts of the TOML files and of the README, by name. Raises `Unfit`."""
    files: dict[str, str] = {}
    size = count = 0
    for count, (path, data) in enumerate(_unpacked(sent), 1):
        if count > MOST_FILES:
            raise _unfit("too_many", most=MOST_FILES)
        if not (name := _pack_name(path)):
            continue
        # The README is left out of the sum, so that a longer description cannot take a variant past it.
        size += 0 if name == README else len(data)
        if max(size, len(data)) > MOST_BYTES:
            raise too_large()
        if name in files:
            raise _unfit("twice", name)
        try:
            files[name] = data.decode()
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise Unfit(Problem((), Cause("file.not_utf8"), name, line)) from error
    if count and files.keys() <= {README}:
        raise _unfit("no_toml")
    return files


def too_large() -> Unfit:
    return _unfit("too_large", most=MOST_BYTES // 1024)


def _unpacked(sent: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    for name, data in sent:
        yield name, data
        if name.lower().endswith(".zip"):
            yield from _members(name, data)


def _members(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    if len(data) > _LARGEST_ARCHIVE:
        raise too_large()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist():
                if member.is_dir() or not _pack_name(member.filename):
                    continue
                if member.compress_type not in _METHODS:
                    raise _unfit("bad_archive", name)
                with archive.open(member) as file:
                    yield member.filename, file.read(MOST_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OverflowError) as error:
        raise _unfit("bad_archive", name) from error


def _pack_name(path: str) -> str:
    """The file's name without its folders, or nothing if a pack has no use for it."""
    way = PureWindowsPath(path)
    if way.anchor or ".." in way.parts:
        raise _unfit("outside", path)
    name = first_words(way.name[-_NAME_LENGTH:], _NAME_LENGTH)
    # Editors and macOS leave hidden copies beside a file.
    if any(part.startswith(".") or part == "__MACOSX" for part in way.parts):
        return ""
    return README if name.lower() == README.lower() else name if name.lower().endswith(".toml") else ""


def _unfit(code: str, file: str = "", **facts: object) -> Unfit:
    return Unfit(Problem((), Cause(f"file.{code}", **facts), first_words(file, _NAME_LENGTH)))
