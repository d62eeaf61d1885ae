"""`@Name` in a post."""

import re
from collections.abc import Iterator, Sequence

from astrolabio.forum.markup.tree import Kind, Node, own_nodes
from astrolabio.forum.reading.names import seats_by_name

# Not the one in a mail address.
_AT = re.compile(r"(?<![^\W_])@")


def with_mentions(node: Node, names: Sequence[str]) -> Node:
    """The same tree, with a node for each mention."""
    if node.kind in (Kind.CODE, Kind.CODE_BLOCK, Kind.LINK):
        return node
    children: list[Node | str] = []
    for child in node.children:
        children += _split(child, names) if isinstance(child, str) else [with_mentions(child, names)]
    return Node(node.kind, children, node.detail)


def mentioned(tree: Node) -> frozenset[int]:
    """The seats that the author mentions in their own words."""
    return frozenset(int(node.detail) for node in own_nodes(tree) if node.kind is Kind.MENTION)


def _split(text: str, names: Sequence[str]) -> Iterator[Node | str]:
    done = 0
    for at in _AT.finditer(text):
        named = seats_by_name(tuple(names)).at(text, at.end()) if at.start() >= done else None
        if named and len(named.values) == 1:
            seat = named.values[0]
            yield from (text[done : at.start()], Node(Kind.MENTION, [f"@{names[seat]}"], str(seat)))
            done = named.end
    yield text[done:]
