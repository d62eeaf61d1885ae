"""The posts in a page's HTML, or in the part of it that a browser put on the clipboard."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from selectolax.lexbor import LexborHTMLParser, LexborNode

from astrolabio.forum.reading.vote_phrases import HINT
from astrolabio.forum.text import first_words, visible
from astrolabio.forum.threads.body import as_markup
from astrolabio.forum.threads.engine import Layout, Places
from astrolabio.forum.threads.engines import ENGINES
from astrolabio.forum.threads.page import EDIT_NOTE, ForumPost, Page

_COMMONLY_SKIPPED = (
    ".signature, .signature_div, .message-signature, .post-signature, .user-signature, .sig-content, "
    ".signaturecontainer, .attachbox, .adsbygoogle"
)
# A spoiler that was opened before saving keeps nothing but its button.
_OPENED_SPOILER = "div:has(> div:first-child > input[type=button]):has(> div + div)"
_SIGNATURE_RULE = re.compile(r"(?m)^(?:\\_){17}$")
_LAST_DIGITS = re.compile(r"(\d{1,15})\D*$")
_LONGEST_FIELD = 120
_MOST_POSTS_IN_A_TOPIC = 100_000


def posts_in(tree: LexborHTMLParser) -> Page | None:
    """By the layout that finds the most posts with an author, other than inside what somebody typed."""
    sheets = [_Sheet(tree, engine.name, layout) for engine in ENGINES for layout in engine.layouts]
    sheets = [sheet for sheet in sheets if any(found.author for found in sheet.found)]
    typed = {found.body.mem_id for sheet in sheets for found in sheet.found}

    def genuine_posts(sheet: _Sheet) -> int:
        return sum(bool(found.author) and not _is_inside(found.body, typed) for found in sheet.found)

    return max(sheets, key=genuine_posts).page() if sheets else None


@dataclass(frozen=True)
class _Found:
    body: LexborNode
    frame: LexborNode
    author: str


class _Sheet:
    """A page as one layout sees it."""

    def __init__(self, tree: LexborHTMLParser, engine: str, layout: Layout) -> None:
        self._tree, self._engine, self._layout = tree, engine, layout
        self.found: list[_Found] = []
        # An element comes once for each selector of a list that matches it.
        if bodies := list({body.mem_id: body for body in tree.css(layout.body)}.values()):
            self._skipped = self._ids(_COMMONLY_SKIPPED) | self._ids(layout.skipped)
            self._closed = self._skipped | {body.mem_id for body in bodies}
            self.found = list(self._framed([body for body in bodies if not _is_inside(body, self._closed)]))

    def page(self) -> Page:
        layout = self._layout
        is_inbox = bool(layout.inbox and self._tree.css_first(layout.inbox))
        quotes, plain = self._ids(layout.quotes) | self._ids(_OPENED_SPOILER), self._ids(layout.not_quotes)
        posts = (
            self._post(found, as_markup(found.body, self._skipped, quotes, plain), is_inbox)
            for found in self.found
        )
        # A selection may cut the first post's author off. Further down, what has none is an advertisement.
        kept = (
            post
            for place, post in enumerate(posts)
            if post.author or (post.text and (place == 0 or post.id or HINT.search(post.text)))
        )
        return Page(self._engine, tuple(kept), is_inbox)

    def _ids(self, selector: str) -> set[int]:
        return {node.mem_id for node in self._tree.css(selector)} if selector else set()

    def _framed(self, bodies: list[LexborNode]) -> Iterator[_Found]:
        frames, taken = self._ids(self._layout.frame), set()
        bodies_within = Counter(node.mem_id for body in bodies for node in _ancestors(body))
        for body in bodies:
            frame = next((node for node in _ancestors(body) if node.mem_id in frames), None)
            alone = (node for node in _ancestors(body) if bodies_within[node.mem_id] == 1)
            holder = frame or [body, *alone][-1]
            author = self._read(holder, self._layout.author)
            # Some themes dress a signature as a second body.
            if holder.mem_id not in taken and (frame or author):
                taken.add(holder.mem_id)
                yield _Found(body, holder, author)

    def _read(self, frame: LexborNode, places: Places) -> str:
        for place in places:
            selector, _, attribute = place.partition("@")
            for node in frame.css(selector) if selector else [frame]:
                value = node.attributes.get(attribute) if attribute else node.text()
                words = first_words(" ".join(visible(value or "").split()), _LONGEST_FIELD)
                if words and not _is_inside(node, self._closed):
                    return words
        return ""

    def _number(self, frame: LexborNode, places: Places) -> int | None:
        values = (re.sub(r"(?<=\d)[.,](?=\d{3})", "", self._read(frame, (place,))) for place in places)
        return next((int(digits[1]) for value in values if (digits := _LAST_DIGITS.search(value))), None)

    def _post(self, found: _Found, text: str, is_inbox: bool) -> ForumPost:
        layout, frame = self._layout, found.frame
        shown_time, edit = self._read(frame, layout.time), self._read(frame, layout.edit)
        moment, number = _moment(shown_time), self._number(frame, layout.number)
        order = self._number(frame, layout.id) if layout.id else _by_time(moment, number)
        post = ForumPost(
            found.author,
            text,
            id="" if order is None else f"{'message' if is_inbox and layout.id else 'post'}-{order}",
            time=moment.isoformat() if moment else shown_time.rpartition("» ")[2].strip("«» "),
            order=order,
            number=number,
            subject=self._read(frame, layout.subject),
            edited=bool(edit) and edit != shown_time,
            author_is_sure=bool(found.author),
        )
        return _without_footer(post, frame) if layout.has_bare_footer else post


def _ancestors(node: LexborNode) -> Iterator[LexborNode]:
    parent = node.parent
    while parent is not None and parent.is_element_node:
        yield parent
        parent = parent.parent


def _is_inside(node: LexborNode, others: Collection[int]) -> bool:
    return any(ancestor.mem_id in others for ancestor in _ancestors(node))


def _moment(time: str) -> datetime | None:
    """From ISO 8601 with a zone, or from seconds or milliseconds since 1970."""
    with suppress(ValueError, OverflowError):
        if time.isdecimal():
            return datetime.fromtimestamp(int(time[:10]), UTC)
        moment = datetime.fromisoformat(time)
        return moment.astimezone(UTC).replace(microsecond=0) if moment.tzinfo else None
    return None


def _by_time(moment: datetime | None, number: int | None) -> int | None:
    """In place of an id. A number alone would be the same in the next day's topic."""
    return int(moment.timestamp()) * _MOST_POSTS_IN_A_TOPIC + (number or 0) if moment else number


def _without_footer(post: ForumPost, frame: LexborNode) -> ForumPost:
    *own, signature = _SIGNATURE_RULE.split(post.text)
    lines = ("".join(own) if own else signature).strip().split("\n")
    text = "\n".join(lines[:-1] if EDIT_NOTE.match(lines[-1]) else lines).strip()
    return replace(post, text=text, edited=post.edited or bool(EDIT_NOTE.search(frame.text(separator="\n"))))
