"""Cleaning and comparing what people type."""

import unicodedata

# Control characters, lone surrogates, and the marks that turn the text after them around.
_UNWANTED_CATEGORIES = ("Cc", "Cs")
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def fold(text: str) -> str:
    """The text without case, accents or invisible characters, for comparing and searching."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def tidy(text: str) -> str:
    lines = unicodedata.normalize("NFC", text).expandtabs(4).splitlines()
    return "\n".join("".join(filter(_wanted, line)) for line in lines).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def _wanted(letter: str) -> bool:
    return unicodedata.category(letter) not in _UNWANTED_CATEGORIES and letter not in _BIDI_CONTROLS
