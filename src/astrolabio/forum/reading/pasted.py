"""What a pasted message says, line by line, without its BBCode, Markdown, bullets and numbering."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from astrolabio.forum.text import composed, one_line

_INLINE_TAGS = "b|i|u|colou?r|size|font|url|email|highlight|background|glow|shadow|su[bp]|tt|em|strong|user"
_BLOCK_TAGS = "quote|cita|code|pre|list|ul|ol|center|left|right|justify|align|indent|spoiler|hide|hr|h[1-6]"
_TABLE_TAGS = "table|tr|td|th"
_ARGUMENTS = r"(?:[=: ][^\[\]\n]{0,300})?"
_INLINE_TAG = re.compile(rf"\[/?(?:{_INLINE_TAGS}){_ARGUMENTS}\]", re.IGNORECASE)
_BLOCK_TAG = re.compile(rf"\[/?(?:{_BLOCK_TAGS}|{_TABLE_TAGS}){_ARGUMENTS}\]|\[/(?:\*|li)\]", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|p|div|ul|ol)(?: [^<>]{0,300})?>|</li>", re.IGNORECASE)
_ITEM_BREAK = re.compile(r"\[(?:\*|li|br)\]|<(?:li|br ?/?)>", re.IGNORECASE)
_STRUCK_OUT = re.compile(
    r"\[(s|strike|del)\](?:(?!\[\1\]).)*?\[/\1\]|~~(?![~\s])[^~\n]+(?<!\s)~~", re.IGNORECASE | re.DOTALL
)
_FENCE = re.compile(r"(?:```|~~~)[`~]*\w*")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(https?://[^\s()]{1,500}\)")
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`{1,3})(?=\S)(.{1,300}?)(?<=[^\s\\])\1(?!\w)")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_BULLETS = re.compile(
    r"(?:(?:[>*•·◦▪▫‣●○■□►▸→✓✔☐|]|#+(?![#\d])|[-–—−]+(?![-–—−\d])|\+ (?=[^\W\d])"
    r"|\[[ xX]\]|[a-zA-Z]\.(?= ))\s*)*"
)
_NUMBERING = re.compile(
    r"(?:#\d{1,2}\b[.):]?|[(\[]?\d{1,2}(?:(?:\.?[ºª°]|(?:st|nd|rd|th|e?ra|da|ta)\b)[.):]?"
    r"|\ufe0f?\u20e3| ?[.)\]:/–—-](?!\d))"
    r"|[①-⑳]|\(?[a-zA-Z]\)|(?:[ivxIVX]{2,5})[.)](?= ))(?:-(?!\d))?\s*"
)


@dataclass(frozen=True)
class Line:
    # In the file, from 1. The items of a list that is written on one line share it.
    number: int
    written: str
    text: str
    bulleted: bool = False
    numbered: bool = False
    # Part or all of it was struck out, and is not in `text`.
    struck: bool = False


def lines_of(message: str) -> Iterator[Line]:
    """Those that are not blank or bare markup."""
    source = "\n".join(composed(message).splitlines())
    standing = _STRUCK_OUT.sub(lambda struck: "\n" * struck[0].count("\n"), source)
    for number, (written, kept) in enumerate(zip(source.split("\n"), standing.split("\n"), strict=True), 1):
        if not written.strip():
            continue
        items = [(place, text) for place, item in enumerate(_ITEM_BREAK.split(kept)) if (text := _bare(item))]
        struck = kept != written
        if struck and not items:
            yield Line(number, one_line(written), "", struck=True)
        for place, text in items:
            # Without a letter, its dashes may be dice.
            unbulleted = _without(_BULLETS, text) if any(map(str.isalpha, text)) else text
            unnumbered = _without(_NUMBERING, unbulleted)
            bulleted, numbered = place > 0 or unbulleted != text, unnumbered != unbulleted
            shown = one_line(written) if len(items) == 1 else text
            yield Line(
                number,
                shown,
                _without(_BULLETS, unnumbered) if numbered else unnumbered,
                bulleted,
                numbered,
                struck,
            )


def _bare(item: str) -> str:
    visible = item if item.isascii() else "".join(c for c in item if unicodedata.category(c) != "Cf")
    text = one_line(_BLOCK_TAG.sub(" ", _INLINE_TAG.sub("", _HTML_TAG.sub("", visible))))
    if _FENCE.fullmatch(text):
        return ""
    text = _LINK.sub(r"\1", text)
    # Twice, for bold inside italics.
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text)))


def _without(prefix: re.Pattern[str], text: str) -> str:
    found = prefix.match(text)
    return text[found.end() :] if found else text
