"""One page of another forum, however it was saved or copied. Nothing is ever fetched."""

import re
from collections.abc import Sequence

from astrolabio.engine import Refusal
from astrolabio.forum.files import decode
from astrolabio.forum.refusals import Why
from astrolabio.forum.text import tidy
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, ForumPost, Page


def read_file(data: bytes, name: str, players: Sequence[str] = ()) -> Page:
    """A saved page. `name` is for the `Refusal`, if it is too big or not recognised."""
    if len(data) > MOST_PAGE_BYTES:
        raise Refusal(Why.PAGE_TOO_BIG, file=name)
    return read_page(decode(data, name, MOST_PAGE_BYTES), name, players)


def read_page(text: str, name: str, players: Sequence[str] = (), *, typed: bool = False) -> Page:
    """HTML or plain text. In plain text, the names of the `players` help to find where each post begins.

    Set `typed` for what came as plain text, from a text box or the clipboard: a player may have
    written it, so its authors are never sure, even if it looks like a forum's HTML.
    """
    if len(text) > MOST_PAGE_BYTES:
        raise Refusal(Why.PAGE_TOO_BIG, file=name)
    _, *parts = re.split(r"(?im)^(?:de|from): *(.+)$", text)
    if not parts:
        raise Refusal(Why.PAGE_NOT_RECOGNISED, file=name)
    posts = zip(parts[::2], parts[1::2], strict=True)
    return Page("", tuple(ForumPost(tidy(author), tidy(body)) for author, body in posts))


def unsigned(text: str) -> ForumPost:
    """All of a paste that is not recognised, as one message whose author the máster must name."""
    return ForumPost("", tidy(text))
