"""Reading a game's tables, cards and roles."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class ContentError(ValueError):
    """A content file is wrong. The message names the file, the item and the cause."""

    def __init__(self, file: Path, cause: str) -> None:
        super().__init__(f"{file}: {cause}")


def content_files(folder: Path) -> list[Path]:
    """The TOML files of a game's own content, or of a pack, in order."""
    if not folder.is_dir():
        raise ContentError(folder, "a pack is a folder of .toml files, and this is not a folder")
    # Editors and macOS leave hidden copies beside a file.
    files = sorted(f for f in folder.iterdir() if f.suffix.lower() == ".toml" and not f.name.startswith("."))
    if not files:
        raise ContentError(folder, "there is no .toml file in it")
    return files


def replaced_files(own: Path, pack: Path | None) -> dict[str, Path]:
    """By name, for a game in which a pack's file stands in for its own of the same name."""
    files = {file.name: file for file in content_files(own)}
    for file in content_files(pack) if pack else ():
        if file.name.lower() not in files:
            raise ContentError(file, f"this game reads only {', '.join(files)}")
        files[file.name.lower()] = file
    return files


def read_content(file: Path, kind: type[T]) -> T:
    try:
        data = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except UnicodeDecodeError as error:
        raise ContentError(file, "it is not UTF-8; save it with that encoding") from error
    except tomllib.TOMLDecodeError as error:
        raise ContentError(file, str(error)) from error
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise ContentError(file, _naming_the_item(str(error), data)) from error


def _naming_the_item(message: str, data: dict[str, object]) -> str:
    """msgspec says `$.cards[17].cost`; whoever edits the file wants that card's id."""
    table, bracket, rest = message.partition("`$.")[2].partition("[")
    index = rest.partition("]")[0]
    items = data.get(table)
    if bracket and index.isdigit() and isinstance(items, list):
        item = items[int(index)]
        if isinstance(item, dict) and "id" in item:
            return f"{item['id']}: {message}"
    return message
