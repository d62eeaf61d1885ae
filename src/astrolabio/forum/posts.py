"""A post, read once: how it looks, what its author says in it, and whom it mentions."""

import re
import sys
import threading
from dataclasses import dataclass

from cachetools import LRUCache, cached
from markupsafe import Markup

from astrolabio.engine import Refusal
from astrolabio.forum.markup.html import as_html
from astrolabio.forum.markup.parser import parse
from astrolabio.forum.markup.tree import Kind, Node, own_words
from astrolabio.forum.reading.mentions import mentioned, with_mentions

POST_URL = "?post={0}#post-{0}"
CACHE_BYTES = 24_000_000

_MAY_HIDE_SOMETHING = re.compile(r"\|\||\[i?spoiler|\[hide", re.IGNORECASE)
# What an entry of the cache takes besides its texts, with twenty names in its key.
_BYTES_OF_AN_ENTRY = 2_500


@dataclass(frozen=True)
class Post:
    source: str
    html: Markup
    own_words: str
    mentions: frozenset[int]

    @property
    def size(self) -> int:
        """In bytes of memory."""
        return _BYTES_OF_AN_ENTRY + sum(map(sys.getsizeof, (self.source, self.html, self.own_words)))


def read_post(text: str, names: tuple[str, ...] = (), post_url: str = POST_URL) -> Post:
    """`names` are the seats'. Raises `Refusal` if the post has too much markup."""
    return _read(text, names, post_url)


def read_stored_post(text: str, names: tuple[str, ...] = (), post_url: str = POST_URL) -> Post:
    """A post with too much markup, which release 1 accepted, is shown as it was typed."""
    try:
        return _read(text, names, post_url)
    except Refusal:
        typed = Node(Kind.CODE_BLOCK, [text])
        shown = Node(Kind.SPOILER, [typed]) if _MAY_HIDE_SOMETHING.search(text) else typed
        return Post(text, as_html(shown), "", frozenset())


# Posts never change, and are shown many times.
@cached(LRUCache(CACHE_BYTES, getsizeof=lambda post: post.size), lock=threading.Lock())
def _read(text: str, names: tuple[str, ...], post_url: str) -> Post:
    tree = with_mentions(parse(text, names), names)
    return Post(text, as_html(tree, post_url), own_words(tree), mentioned(tree))
