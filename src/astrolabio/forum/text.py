"""Cleaning and comparing what people type. Every function takes time in step with the text's length."""

import unicodedata

import regex

# Control characters, whatever else XML forbids, and the marks that turn the text after them around.
_UNWANTED = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]--[\t\n]]+", regex.V1
)
# A Hangul filler counts as a letter, and an empty Braille cell as a symbol, but neither shows.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\U0001d159]+")
_ACCENTS_AND_FORMATTING = regex.compile(r"[\p{Mn}\p{Cf}]+")
# The two half-width Japanese marks are letters that decompose into accents.
_PILE_OF_ACCENTS = regex.compile(r"([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+")


def composed(text: str) -> str:
    """With each letter and its accent as one character, however the keyboard sent them."""
    return unicodedata.normalize("NFC", _without_piles(text))


def fold(text: str) -> str:
    """The text without case or accents, for searching. The database holds texts that were folded this way."""
    if text.isascii():
        return text.lower()
    return _ACCENTS_AND_FORMATTING.sub("", unicodedata.normalize("NFKD", _without_piles(text.casefold())))


def printable(text: str) -> str:
    """Without the characters that would break a page, an SVG or a database row."""
    return _UNWANTED.sub("", text)


def visible(text: str) -> str:
    """Without the characters that show nothing."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def tidy(text: str) -> str:
    """A text as it is stored."""
    return composed(printable("\n".join(text.splitlines()))).expandtabs(4).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def first_words(text: str, most: int) -> str:
    """One line from no more than that many characters, for a field that is cut short and never refused."""
    return one_line(text[:most])[:most]


def _without_piles(text: str) -> str:
    """Keeps 30 accents to a letter. Normalising sorts them, in time that grows with their number squared."""
    return text if text.isascii() else _PILE_OF_ACCENTS.sub(r"\1", text)
