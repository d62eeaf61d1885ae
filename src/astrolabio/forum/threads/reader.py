"""One page of another forum, however it was saved or copied. Nothing is ever fetched."""

import email
import plistlib
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from selectolax.lexbor import LexborHTMLParser

from astrolabio.engine import Refusal
from astrolabio.forum.files import decode
from astrolabio.forum.reading.vote_phrases import OPENING
from astrolabio.forum.refusals import Why
from astrolabio.forum.text import tidy
from astrolabio.forum.threads.body import as_markup
from astrolabio.forum.threads.copied import copied_page
from astrolabio.forum.threads.engines import ENGINES
from astrolabio.forum.threads.headed import headed_posts, is_a_heading
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, ForumPost, Page
from astrolabio.forum.threads.saved import posts_in

# Windows puts a header above the clipboard's HTML, and a server may print a warning above its page.
_HTML = re.compile(
    r"\s*(?:<(?!s>|del>|strike>)(?:[!?]|[a-z][a-z0-9]*[\s/>])|Version:\d)|(?s:.{0,1000}?)<!doctype html",
    re.IGNORECASE,
)
_WEB_ARCHIVE = re.compile(rb"(?im)^content-type: multipart/related")
_START_OF_A_FILE = 2_000
_FEWEST_IN_REVERSE = 3
_NESTING_TAG = re.compile(
    r"<(/?)(div|span|blockquote|[uod]l|table|section|article|aside|center|fieldset|font|[bius])[\s>]",
    re.IGNORECASE,
)
_DEEPEST = 1_000
# So few are parsed in about a second at worst, however they nest.
_FEW_TAGS = 20_000


@dataclass(frozen=True)
class Clipping:
    """A saved page, or what was pasted: its text, and its HTML if the clipboard had any."""

    name: str
    text: str = ""
    html: str = ""
    file: bytes | None = None


def page_of(clipping: Clipping, players: Sequence[str] = ()) -> Page:
    if clipping.file is not None:
        return read_file(clipping.file, clipping.name, players)
    try:
        return read_page(clipping.html, clipping.name, players)
    except Refusal as refusal:
        if refusal.code != Why.PAGE_NOT_RECOGNISED:
            raise
    return read_page(clipping.text, clipping.name, players, typed=True)


def read_file(data: bytes, name: str, players: Sequence[str] = ()) -> Page:
    """A saved page. `name` is for the `Refusal`, if it is too big or not recognised."""
    if len(data) > MOST_PAGE_BYTES:
        raise Refusal(Why.PAGE_TOO_BIG, file=name)
    return read_page(decode(_unpacked(data), name, MOST_PAGE_BYTES), name, players)


def read_page(text: str, name: str, players: Sequence[str] = (), *, typed: bool = False) -> Page:
    """HTML or plain text. In plain text, the names of the `players` help to find where each post begins.

    Set `typed` for what came as plain text, from a text box or the clipboard: a player may have
    written it, so its authors are never sure, even if it looks like a forum's HTML.
    """
    if len(text) > MOST_PAGE_BYTES:
        raise Refusal(Why.PAGE_TOO_BIG, file=name)
    page = _from_html(text) if _is_html(text) else _from_plain_text("\n".join(text.splitlines()), players)
    if page is None:
        raise Refusal(Why.PAGE_NOT_RECOGNISED, file=name)
    posts = [replace(post, author_is_sure=False) for post in page.posts] if typed else list(page.posts)
    return replace(page, posts=tuple(posts[::-1] if _is_newest_first(page) else posts))


def unsigned(text: str) -> ForumPost:
    """All of a paste that is not recognised, as one message whose author the máster must name."""
    return ForumPost("", _flattened(_tree(text)) if _is_html(text) else tidy(text))


def _unpacked(data: bytes) -> bytes:
    """Chrome on a phone saves a page as MHTML, and Safari as a web archive."""
    if data.startswith(b"bplist"):
        with suppress(ValueError, LookupError, TypeError):
            return bytes(plistlib.loads(data)["WebMainResource"]["WebResourceData"])
    elif _WEB_ARCHIVE.search(data[:_START_OF_A_FILE]):
        for part in email.message_from_bytes(data).walk():
            if part.get_content_type() == "text/html" and isinstance(
                html := part.get_payload(decode=True), bytes
            ):
                return html
    return data


def _is_html(text: str) -> bool:
    start = text.lstrip()[:_START_OF_A_FILE]
    return bool(_HTML.match(start)) and not is_a_heading(start.partition("\n")[0])


def _from_html(html: str) -> Page | None:
    tree = _tree(html)
    if page := posts_in(tree):
        return page
    # An editor or a mailer puts plain text on the clipboard as HTML. But on a page of an unknown
    # forum, a "From:" further down is where somebody lives.
    preamble, posts = headed_posts(_flattened(tree))
    return Page("", tuple(posts)) if posts and not preamble else None


def _tree(html: str) -> LexborHTMLParser:
    """Empty for a page that nests deeper than any forum's, since parsing costs the square of the depth."""
    return LexborHTMLParser("" if html.count("<") > _FEW_TAGS and _nests_too_deep(html) else html)


def _nests_too_deep(html: str) -> bool:
    unclosed: Counter[str] = Counter()
    for tag in _NESTING_TAG.finditer(html):
        name = tag[2].lower()
        unclosed[name] = max(0, unclosed[name] + (-1 if tag[1] else 1))
        if unclosed[name] > _DEEPEST:
            return True
    return False


def _flattened(tree: LexborHTMLParser) -> str:
    return as_markup(tree.body) if tree.body else ""


def _from_plain_text(text: str, players: Sequence[str]) -> Page | None:
    preamble, posts = headed_posts(text)
    pages = [Page("", tuple(posts), preamble=preamble)]
    if preamble:
        pages += (copied_page(text, engine, players) for engine in ENGINES)
    page = max(pages, key=lambda page: sum(bool(post.author) for post in page.posts))
    if not any(post.author for post in page.posts):
        return None
    # A selection that begins in the middle of a post must not lose its vote in silence.
    if any(not opening["bare"] for opening in OPENING.finditer(page.preamble)):
        return replace(page, posts=(ForumPost("", page.preamble), *page.posts), preamble="")
    return page


def _is_newest_first(page: Page) -> bool:
    """As inboxes are, and threads for a reader who chooses so. Two posts alone may have been merged."""
    orders = [post.number if post.order is None else post.order for post in page.posts]
    descends = all(one is not None and other is not None and one > other for one, other in pairwise(orders))
    return descends and (page.is_inbox or len(orders) >= _FEWEST_IN_REVERSE)
