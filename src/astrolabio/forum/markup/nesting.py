"""From a flat run of openings, closings and text to a tree, mending tags as forums do.

A tag that is left open ends with whatever holds it. Crossed styles each last until their own closing.
A quote is never cut short by the closing of something around it.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from astrolabio.forum.markup.tree import BLOCKS, Kind, Node

MOST_LEVELS = 8
_NESTING_KINDS = frozenset({Kind.QUOTE, Kind.LIST, Kind.ITEM})


@dataclass(frozen=True, slots=True)
class Opening:
    kind: Kind
    # It pairs with the next closing that has the same key.
    key: Hashable
    detail: str = ""
    # Markdown's lists have no visible end, so a closing tag inside one ends the list too.
    yields: bool = False


@dataclass(frozen=True, slots=True)
class Closing:
    key: Hashable
    # What is shown in its place if it closes nothing.
    stray: str = ""


@dataclass(frozen=True, slots=True)
class Gap:
    """At least this many line ends stand here."""

    lines: int


# A node among the pieces is complete, as code is.
Piece = Opening | Closing | Gap | Node | str


def nested(pieces: Sequence[Piece]) -> Node:
    ends = _pair(pieces)
    closings = set(ends.values())
    builder = _Builder()
    for place, piece in enumerate(pieces):
        if isinstance(piece, str):
            builder.write(piece)
        elif isinstance(piece, Opening):
            builder.open(piece, ends.get(place), place)
        elif isinstance(piece, Gap):
            builder.leave_gap(piece.lines)
        elif isinstance(piece, Node):
            builder.add(piece)
        elif place in closings:
            builder.close_due(place)
        else:
            builder.write(piece.stray)
    return builder.root


def _pair(pieces: Sequence[Piece]) -> dict[int, int]:
    """The place of each opening's closing."""
    waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
    ends = {}
    for place, piece in enumerate(pieces):
        if isinstance(piece, Opening):
            waiting[piece.key].append(place)
        elif isinstance(piece, Closing) and waiting[piece.key]:
            ends[waiting[piece.key].pop()] = place
    return ends


@dataclass(slots=True)
class _Open:
    """Something that has been opened. `end` is the place of its closing, if it has one."""

    node: Node
    end: int | None
    yields: bool = False

    def is_due(self, place: int) -> bool:
        return self.end is not None and self.end <= place

    def goes_on(self, place: int) -> bool:
        return self.end is not None and self.end > place


class _Builder:
    def __init__(self) -> None:
        self.root = Node(Kind.POST)
        self._stack = [_Open(self.root, None)]
        # Styles enter the tree only with their first text, so that none is empty.
        self._styles_ahead: list[_Open] = []
        # White space is written only between two texts, since a block brings its own margins.
        self._gap = ""
        self._after_text = False

    def write(self, text: str) -> None:
        words = text.strip()
        if not words:
            self._gap += text
            return
        self._gap += text[: len(text) - len(text.lstrip())]
        self.add(words)
        self._gap = text[len(text.rstrip()) :]

    def leave_gap(self, lines: int) -> None:
        self._gap = "\n" * max(lines, self._gap.count("\n"))

    def add(self, part: Node | str) -> None:
        is_block = isinstance(part, Node) and part.kind in BLOCKS
        if self._gap and self._after_text and not is_block:
            self._append(self._gap)
        for style in self._styles_ahead:
            self._append(style.node)
            self._stack.append(style)
        self._append(part)
        self._styles_ahead, self._gap, self._after_text = [], "", not is_block

    def open(self, opening: Opening, end: int | None, place: int) -> None:
        opened = _Open(Node(opening.kind, detail=opening.detail), end, opening.yields)
        if opening.kind is Kind.ITEM:
            self._open_item(opened, place)
        elif self._merges(opened):
            return
        elif opening.kind in BLOCKS:
            self.add(opened.node)
            self._stack.append(opened)
        else:
            self._styles_ahead.append(opened)

    def close_due(self, place: int) -> None:
        self._styles_ahead = [style for style in self._styles_ahead if not style.is_due(place)]
        lowest = None
        for level in range(len(self._stack) - 1, 0, -1):
            opened = self._stack[level]
            if opened.is_due(place):
                lowest = level
            elif opened.node.kind in BLOCKS and opened.goes_on(place) and not opened.yields:
                break
        if lowest is not None:
            self._cut(lowest, place)

    def _merges(self, new: _Open) -> bool:
        """Bold inside bold, or a quote past the deepest level, only prolongs the one that is open."""
        kind = new.node.kind
        alike = [opened for opened in (*self._stack, *self._styles_ahead) if opened.node.kind is kind]
        if len(alike) < (MOST_LEVELS if kind in _NESTING_KINDS else 1):
            return False
        if alike[-1].end is not None and new.end is not None:
            alike[-1].end = max(alike[-1].end, new.end)
        return True

    def _open_item(self, item: _Open, place: int) -> None:
        """It ends the item before it, and starts a list if it stands in none."""
        level = max(
            level
            for level, opened in enumerate(self._stack)
            if opened.node.kind in (Kind.POST, Kind.QUOTE, Kind.CODE_BLOCK, Kind.LIST)
        )
        if self._stack[level].node.kind is Kind.LIST:
            self._cut(level + 1, place)
        else:
            self.open(Opening(Kind.LIST, None, yields=True), item.end, place)
        if self._stack[-1].node.kind is Kind.LIST:
            self._append(item.node)
            self._stack.append(item)
            self._after_text = False
        else:
            self.leave_gap(1)

    def _cut(self, level: int, place: int) -> None:
        """Ends everything from that level in. The styles whose closing is still to come start again."""
        ended, self._stack = [*self._stack[level:], *self._styles_ahead], self._stack[:level]
        self._styles_ahead = [
            _Open(Node(opened.node.kind), opened.end)
            for opened in ended
            # A link does not, or one long address could be written out hundreds of times.
            if opened.goes_on(place) and opened.node.kind not in BLOCKS and opened.node.kind is not Kind.LINK
        ]
        if any(opened.node.kind in BLOCKS for opened in ended):
            self._after_text = False

    def _append(self, part: Node | str) -> None:
        children = self._stack[-1].node.children
        if isinstance(part, str) and children and isinstance(children[-1], str):
            children[-1] += part
        else:
            children.append(part)
