"""Finding the line of a TOML file on which something is written. TOML's readers do not say."""

import re
from itertools import islice

from astrolabio.variants.problems import Path

_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)


def line_with(text: str, word: str, which: int = 1) -> int | None:
    """The line of the word's first appearance, or of a later one, as a heading, an id or a key."""
    text, word = _COMMENT.sub("", text), re.escape(word)
    for pattern in (rf"\[\[ *{word} *\]\]", _id(word), rf"(?<!\w){word}(?!\w)"):
        if found := list(islice(re.finditer(pattern, text), which)):
            return _line(text, found[-1].start())
    return None


def line_of(text: str, path: Path, has_entries: bool) -> int:
    """The line of the field that the path leads to, or else of the nearest thing that holds it."""
    text, steps = _COMMENT.sub("", text), list(path)
    start, end = 0, len(text)
    if has_entries and len(path) > 1 and (entry := re.search(_id(re.escape(path[1])), text)):
        headings = [found.start() for found in re.finditer(rf"\[\[ *{re.escape(path[0])} *\]\]", text)]
        start = max((at for at in headings if at < entry.start()), default=entry.start())
        end = min((at for at in headings if at > entry.start()), default=end)
        steps = steps[2:]
    for step, following in zip(steps, [*steps[1:], ""], strict=False):
        key = re.compile(rf"""(?<![\w-]){re.escape(step)}["']? *(?:=|\.|\]\]?)""")
        places = [] if step.isdecimal() else list(key.finditer(text, start, end))
        rows = [place for place in places if place[0].endswith("]]")]
        if following.isdecimal() and int(following) < len(rows):
            start = rows[int(following)].start()
        elif places:
            start = places[0].start()
    return _line(text, start)


def _id(word: str) -> str:
    return rf"""(?<!\w)id *= *["']{word}["']"""


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
