"""Plain text in which a line "De: NAME" or "From: NAME" opens each post."""

import re
from bisect import bisect
from collections.abc import Iterator

from astrolabio.forum.markup.tags import KINDS, without_tags
from astrolabio.forum.markup.tree import ASIDES
from astrolabio.forum.text import first_words, tidy, visible
from astrolabio.forum.threads.page import ForumPost

_SENDER = re.compile(r"(?:de|from) ?[:：] ?@?(?P<name>.{1,60}?)(?: <[^<>]+@[^<>]+>)?", re.IGNORECASE)
_OTHER_HEADER = re.compile(
    r"(?:(?P<subject>asunto|subject|t[ií]tulo)|(?P<time>fecha|date|enviado(?: el)?|sent(?: at)?|publicado)"
    r"|para|to|cc) ?: ?(?P<value>.*)",
    re.IGNORECASE,
)
_ASIDE_NAMES = "|".join(name for name, kind in KINDS.items() if kind in ASIDES)
_ASIDE_TAG = re.compile(rf"\[(/?)({_ASIDE_NAMES})(?=[\]= :])", re.IGNORECASE)
_LONGEST_HEADER = 200


def is_a_heading(line: str) -> bool:
    return bool(_SENDER.fullmatch(_bare(line)))


def headed_posts(text: str) -> tuple[str, list[ForumPost]]:
    """What stands above the first heading, and the posts."""
    lines = [line.rstrip() for line in text.split("\n")]
    quoted = _quoted_lines(lines)
    senders = [
        (place, sender["name"])
        for place, line in enumerate(lines)
        if ":" in line.replace("：", ":") and bisect(quoted, place) % 2 == 0
        if (sender := _SENDER.fullmatch(_bare(line)))
    ]
    # An inbox may put the date or the subject above the sender.
    starts: list[int] = []
    for (place, _), (earlier, _) in zip(senders, [(-1, ""), *senders], strict=False):
        above = range(place - 1, earlier, -1)
        headers_only = place if starts else 0
        starts.append(
            next((at + 1 for at in above if not _OTHER_HEADER.fullmatch(_bare(lines[at]))), headers_only)
        )
    posts = [
        _post(name, [*lines[start:place], *lines[place + 1 : end]])
        for (place, name), start, end in zip(senders, starts, [*starts[1:], len(lines)], strict=False)
    ]
    return tidy("\n".join(lines[: starts[0]] if starts else lines)), posts


def _bare(line: str) -> str:
    text = first_words(visible(line[:_LONGEST_HEADER]), _LONGEST_HEADER)
    text = without_tags(text) if "[/" in text and not _ASIDE_TAG.search(text) else text
    return text.replace("**", "") if text.startswith("**") else text


def _post(author: str, lines: list[str]) -> ForumPost:
    subject, time, start = "", "", 0
    while start < len(lines) and (header := _OTHER_HEADER.fullmatch(_bare(lines[start]))):
        subject = header["value"] if header["subject"] else subject
        time = header["value"] if header["time"] else time
        start += 1
    return ForumPost(author, tidy("\n".join(lines[start:])), time=time, subject=subject)


def _quoted_lines(lines: list[str]) -> list[int]:
    """Where each run of lines inside a quotation or another aside begins, and where it has ended."""
    edges: list[int] = []
    for first, last in sorted(_asides(lines)):
        if edges and first <= edges[-1]:
            edges[-1] = max(edges[-1], last + 1)
        else:
            edges += [first, last + 1]
    return edges


def _asides(lines: list[str]) -> Iterator[tuple[int, int]]:
    """One that is never closed hides no heading."""
    opened: dict[str, list[int]] = {}
    for place, line in enumerate(lines):
        for slash, name in _ASIDE_TAG.findall(line):
            places = opened.setdefault(name.lower(), [])
            if not slash:
                places.append(place)
            elif places and (first := places.pop()) < place:
                yield first + 1, place
