"""What a page of another forum comes to, whichever engine made it."""

from dataclasses import dataclass
from hashlib import blake2b

MOST_PAGE_BYTES = 5_000_000
MOST_PAGES = 200


@dataclass(frozen=True)
class ForumPost:
    """A post of a thread, or a private message."""

    # Empty if the page does not say, as when a selection begins in the middle of a post.
    author: str
    # Markup that `forum.markup` reads, with its quotations, spoilers and struck text, and no signature.
    text: str
    # The forum's own, such as "post-123" or "message-45". Empty if the page has none.
    id: str = ""
    # ISO 8601 in UTC where the page has the exact moment, and otherwise the words that it shows.
    time: str = ""
    # It grows with each post of the forum, so it puts pages in order.
    order: int | None = None
    subject: str = ""
    edited: bool = False
    # The author comes from the forum's own markup. In plain text, anybody can type another's heading.
    author_is_sure: bool = False
    # It was copied as plain text, where a quotation, a signature and struck text look like the rest.
    lost_markup: bool = False

    @property
    def key(self) -> str:
        """The same whenever this post is pasted again. Empty if only asking can tell it from a repeat."""
        if self.id or not self.time:
            return self.id
        words = "\n".join((self.author, self.time, *self.text.split()))
        return blake2b(words.encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class Page:
    # As people call it, such as "phpBB". Empty for text with a line "De: NAME" above each post.
    engine: str
    # The oldest first.
    posts: tuple[ForumPost, ...]
    # It is known to hold private messages.
    is_inbox: bool = False
