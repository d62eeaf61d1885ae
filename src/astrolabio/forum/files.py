"""Reading the text files that people save, and writing others beside them without losing any."""

import codecs
import os
import re
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from pathlib import Path

from astrolabio.engine import Refusal

MOST_BYTES = 1_000_000
FORUM_WORDS = Path(__file__).with_name("words")

_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_EMPTY_FILES = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE)
_ENCODINGS = ("utf-8", "windows-1252", "utf-16le", "utf-16be", "utf-32le", "utf-32be")


class Why(StrEnum):
    FILE_MISSING = auto()
    FILE_UNREADABLE = auto()
    FILE_TOO_BIG = auto()
    FILE_NOT_TEXT = auto()
    FILE_IS_INPUT = auto()
    FILE_EXISTS = auto()
    FILE_NOT_PLAIN = auto()
    FILE_UNWRITABLE = auto()


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """Up to one byte more than fits, so that whoever decodes them can tell that the file is too big."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError as error:
        raise Refusal(Why.FILE_MISSING, file=str(path)) from error
    except OSError as error:
        raise Refusal(Why.FILE_UNREADABLE, file=str(path), cause=error.strerror) from error


def decode(data: bytes, name: str, most_bytes: int = MOST_BYTES) -> str:
    """From UTF-8 or Windows-1252, or from UTF-16 or UTF-32 with their BOM. Lines end in a line feed."""
    if len(data) > most_bytes:
        raise Refusal(Why.FILE_TOO_BIG, file=name)
    if data in _EMPTY_FILES:
        return ""
    # It takes 4 MB, which a server that is sent no file can do without.
    from bs4 import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = read.unicode_markup or ""
    is_whole = read.original_encoding in _ENCODINGS and not read.contains_replacement_characters
    if not is_whole or "\0" in text or data.startswith(_DOCUMENT_SIGNATURES):
        raise Refusal(Why.FILE_NOT_TEXT, file=name)
    # Files that were joined keep a BOM each.
    return re.sub(r"\r(?:\r?\n)?", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def write_all(texts: Mapping[Path, str], inputs: Iterable[Path] = (), replace: bool = False) -> None:
    """Writes every file or none. Never over an input, and over other work only with `replace`."""
    sources = list(inputs)
    drafts: dict[Path, Path] = {}
    try:
        for path, text in texts.items():
            _check_free(path, text, sources, replace)
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".{path.name}.{os.getpid()}")
            draft.write_text(text, encoding="utf-8")
            drafts[path] = draft
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        raise Refusal(Why.FILE_UNWRITABLE, file=str(path), cause=error.strerror) from error


def _check_free(path: Path, text: str, inputs: list[Path], replace: bool) -> None:
    if not path.exists():
        return
    if any(source.exists() and path.samefile(source) for source in inputs):
        raise Refusal(Why.FILE_IS_INPUT, file=str(path))
    if not path.is_file():
        raise Refusal(Why.FILE_NOT_PLAIN, file=str(path))
    if not replace and path.read_text(encoding="utf-8", errors="replace") not in ("", text):
        raise Refusal(Why.FILE_EXISTS, file=str(path))
