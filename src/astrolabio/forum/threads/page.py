"""What a page of another forum comes to, whichever engine made it."""

import re
from dataclasses import dataclass
from hashlib import blake2b

MOST_PAGE_BYTES = 5_000_000
MOST_PAGES = 200

# The line that a forum adds under a post that was edited.
EDIT_NOTE = re.compile(
    r"(?:« ?)?(?:[ÚU]ltima (?:edici[oó]n|modificaci[oó]n)|Last [Ee]dit(?:ed)?)(?: por| by|:)"
)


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
    # Its place in its thread, where the forum shows one.
    number: int | None = None

    @property
    def key(self) -> str:
        """The same whenever this post is pasted again. Empty if only asking can tell it from a repeat."""
        if self.id or (not self.time and self.number is None):
            return self.id
        # A signature is marked with ">" only where enough of its author's posts were copied together.
        words = "\n".join((self.author, self.time, str(self.number), *self.text.replace(">", "").split()))
        return blake2b(words.encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class Page:
    # As people call it, such as "phpBB". Empty for text with a line "De: NAME" above each post.
    engine: str
    # The oldest first.
    posts: tuple[ForumPost, ...]
    # It is known to hold private messages.
    is_inbox: bool = False
    # Plain text that stood above the first post, such as the thread's title.
    preamble: str = ""
