"""What the admin is told at the terminal, in the system's language. Nothing here needs Django."""

import errno
from pathlib import Path

from astrolabio.engine import Voice
from astrolabio.engine.words import phrasebook
from astrolabio.forum.language import system_language
from astrolabio.tables.refusals import TABLE_WORDS

_TERMINAL_WORDS = Path(__file__).with_name("words")


def system_voice() -> Voice:
    return Voice(phrasebook(TABLE_WORDS, _TERMINAL_WORDS), system_language())


def say(key: str, /, **facts: object) -> str:
    return system_voice().say(key, **facts)


def cause_of(error: Exception) -> str:
    """The system's usual refusals are translated. Any other error is quoted as it is."""
    if isinstance(error, OSError):
        key = f"system.{errno.errorcode.get(error.errno or 0)}"
        if system_voice().knows(key):
            return f"{error.filename}: {say(key)}" if error.filename else say(key)
    return str(error)
