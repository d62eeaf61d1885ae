"""Reading a pasted page. It is done in another process, which imports this file and so needs no Django."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from astrolabio.engine import Refusal
from astrolabio.forum.reading.vote_phrases import HINT
from astrolabio.forum.refusals import Why as ForumWhy
from astrolabio.forum.text import fold
from astrolabio.forum.threads.count import Players, words_of
from astrolabio.forum.threads.page import ForumPost, Page
from astrolabio.forum.threads.reader import Clipping, page_of, unsigned


@dataclass(frozen=True)
class ReadPost:
    post: ForumPost
    wording: str
    may_hold_a_vote: bool


def read_clipping(clipping: Clipping, names: Sequence[str], in_thread: bool) -> tuple[list[ReadPost], bool]:
    """Its posts, and whether they are of the thread: a page that is known to be an inbox never is."""
    page, players = _page(clipping, names, in_thread), Players(names)
    in_thread, posts = in_thread and not page.is_inbox, list(page.posts)
    if page.preamble and not page.engine and not in_thread:
        # Above the first heading may stand the very message in which somebody typed that heading.
        posts.insert(0, unsigned(page.preamble))
    return [read_post(post, players) for post in posts], in_thread


def read_post(post: ForumPost, players: Players) -> ReadPost:
    # Bullets and spacing depend on how it was copied. A plus or a question mark changes an order.
    letters = "".join(c for c in fold(words_of(post, players) or post.text) if c.isalnum() or c in "+?")
    return ReadPost(post, blake2b(letters.encode(), digest_size=16).hexdigest(), bool(HINT.search(post.text)))


def _page(clipping: Clipping, names: Sequence[str], in_thread: bool) -> Page:
    try:
        return page_of(clipping, names)
    except Refusal as refusal:
        if in_thread or clipping.file is not None or refusal.code != ForumWhy.PAGE_NOT_RECOGNISED:
            raise
    # Words with no heading are one message, whose sender she must name.
    return Page("", (unsigned(clipping.text),))
