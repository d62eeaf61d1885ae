"""A text with its markup understood. The page, the mentions and the votes are all read from this tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    POST = auto()
    QUOTE = auto()
    LIST = auto()
    ITEM = auto()
    CODE_BLOCK = auto()
    RULE = auto()
    BOLD = auto()
    ITALIC = auto()
    UNDERLINED = auto()
    STRUCK = auto()
    SPOILER = auto()
    CODE = auto()
    LINK = auto()
    MENTION = auto()


# These stand on lines of their own. The rest are styles of the running text.
BLOCKS = frozenset({Kind.QUOTE, Kind.LIST, Kind.ITEM, Kind.CODE_BLOCK, Kind.RULE})
# What these hold is not the author's own words.
ASIDES = frozenset({Kind.QUOTE, Kind.CODE_BLOCK, Kind.STRUCK, Kind.SPOILER, Kind.CODE})


@dataclass(slots=True)
class Node:
    kind: Kind
    # A line ends in a line feed, and a paragraph in two.
    children: list["Node | str"] = field(default_factory=list)
    # A quote's author, a link's address or `#12`, a numbered list's first number, or a mention's seat.
    detail: str = ""


def own_words(node: Node) -> str:
    """What the author is saying, as plain text: no quotes, and nothing that is struck out, hidden or code."""
    return "".join(_words(node)).strip()


def own_nodes(node: Node) -> Iterator[Node]:
    """This node and those inside it, but for the asides and what they hold."""
    if node.kind not in ASIDES:
        yield node
        for child in node.children:
            if isinstance(child, Node):
                yield from own_nodes(child)


def _words(node: Node) -> Iterator[str]:
    for child in node.children:
        if isinstance(child, str):
            yield child
        elif child.kind in ASIDES:
            # The words on either side stay as far apart as they look.
            yield "\n\n" if _takes_lines(child) else " "
        elif child.kind in BLOCKS:
            yield from ("\n", *_words(child), "\n")
        else:
            yield from _words(child)


def _takes_lines(part: Node | str) -> bool:
    if isinstance(part, str):
        return "\n" in part
    return part.kind in BLOCKS or any(map(_takes_lines, part.children))
