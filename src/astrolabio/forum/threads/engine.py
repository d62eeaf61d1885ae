"""What a file of `engines/` declares: where an engine's pages keep each part of a post."""

import re
from dataclasses import dataclass
from enum import Enum, auto

# Places to look in a post, the most trusted first. Each is a CSS selector, whose text is read, or a
# selector and " @attribute". With no selector, the attribute is that of the post's frame.
Places = tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    """One family of an engine's themes. Every string is a CSS selector."""

    # What the author typed. Everything else is looked for outside it, so that it can forge nothing.
    body: str
    # The element that holds one post. Without it, that is the largest one that holds no other body.
    frame: str
    author: Places
    # Its last digits are the post's id.
    id: Places = ()
    time: Places = ()
    # Its last digits are the post's place in its thread.
    number: Places = ()
    subject: Places = ()
    # A post was edited if one of these has anything, other than the very moment of posting.
    edit: Places = ()
    # It marks a page of private messages.
    inbox: str = ""
    # Signatures, captions and attachments that this engine has besides the common ones.
    skipped: str = ""
    # Quotations that no tag or class gives away, and what only looks like one.
    quotes: str = ""
    not_quotes: str = ""
    # The engine writes the signature and the note of an edit as bare text.
    has_bare_footer: bool = False


class Side(Enum):
    """Where the author's name stands, seen from a post's heading."""

    WITHIN = auto()
    ABOVE = auto()
    BELOW = auto()


@dataclass(frozen=True)
class Copied:
    """How the engine's pages come out when they are copied as plain text. Patterns match whole lines."""

    # It may have the groups `author`, `time` and `number`.
    heading: re.Pattern[str]
    author: Side
    # The buttons under a post.
    footer: re.Pattern[str]
    # The last line of a profile that stands between the heading and the post.
    profile: re.Pattern[str] | None = None
    # The most lines between the heading and a name above it.
    reach: int = 16


@dataclass(frozen=True)
class Engine:
    name: str
    layouts: tuple[Layout, ...]
    copied: Copied


def line(*forms: str) -> re.Pattern[str]:
    return re.compile("|".join(forms), re.IGNORECASE)
