"""Cutting what `writers.write` wrote into parts that fit a forum's limit. Each part's markup is whole."""

import re
import textwrap
from collections.abc import Iterator

from astrolabio.forum.markup.writers import Format

SHORTEST_PART = 300

# The line that opens a list or fixed-width text, the lines inside, and the one that closes it.
_WRAPPED = {
    Format.BBCODE: re.compile(r"^(\[(list|code)\])\n(?P<inside>.*?)\n(?P<end>\[/\2\])$", re.S | re.M),
    Format.MARKDOWN: re.compile(r"^(`{3,})\n(?P<inside>.*?)\n(?P<end>\1)$", re.S | re.M),
}
_BOLD = {Format.BBCODE: re.compile(r"\[/?[bu]\]"), Format.MARKDOWN: re.compile(r"(?<!\\)\*\*")}


def length_of(text: str) -> int:
    """As a form sends it and a forum may count it: two for a line's end, and two for an emoji."""
    return len(text.encode("utf-16-le")) // 2 + text.count("\n")


def split(text: str, markup: Format, longest: int) -> list[str]:
    """Between blocks where it can, else between lines, else between words. A `longest` of 0 is no limit."""
    text = text.rstrip("\n")
    if not longest or length_of(text) <= longest:
        return [text]
    parts: list[str] = []
    for start, inside, end in _blocks(text, markup):
        whole = f"{start}{inside}{end}"
        # One that must be cut anyway begins in what is left of the last part, below its heading.
        room = longest - length_of(f"{start}{end}")
        lines = [inside] if length_of(whole) <= longest else list(_lines(inside, markup, room))
        is_open = False
        for line in lines:
            last = parts[-1] if parts else ""
            grown = f"{last.removesuffix(end)}\n{line}{end}" if is_open else f"{last}\n\n{start}{line}{end}"
            if parts and length_of(grown) <= longest:
                parts[-1] = grown
            else:
                parts.append(f"{start}{line}{end}")
            is_open = True
    return parts


def _blocks(text: str, markup: Format) -> Iterator[tuple[str, str, str]]:
    """Each with what opens and what closes it."""
    place = 0
    for found in _WRAPPED[markup].finditer(text) if markup in _WRAPPED else ():
        yield from _paragraphs(text[place : found.start()])
        yield f"{found[1]}\n", found["inside"], f"\n{found['end']}"
        place = found.end()
    yield from _paragraphs(text[place:])


def _paragraphs(text: str) -> Iterator[tuple[str, str, str]]:
    return (("", paragraph, "") for paragraph in text.strip("\n").split("\n\n") if paragraph)


def _lines(text: str, markup: Format, room: int) -> Iterator[str]:
    for line in text.split("\n"):
        if length_of(line) <= room:
            yield line
        else:
            # Its bold would open in one part and close in another. Half the room holds even emoji.
            bare = _BOLD[markup].sub("", line) if markup in _BOLD else line
            yield from textwrap.wrap(bare, room // 2, break_on_hyphens=False)
