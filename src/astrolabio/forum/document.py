"""Something to post on a forum, in no markup yet. Every string in it is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass


class Strong(str):
    """A run of text in bold."""

    __slots__ = ()


# One string, or several runs that follow each other.
Line = str | tuple[str, ...]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    line: Line


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Line]


@dataclass(frozen=True)
class Table:
    """Numbers line up on the right."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | int]]


@dataclass(frozen=True)
class Drawing:
    """Lines that need a fixed-width font."""

    lines: Sequence[str]


Block = Heading | Paragraph | Bullets | Table | Drawing


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]


def section(heading: str, body: Bullets | Table) -> list[Block]:
    """A heading with its body, or nothing if that is empty."""
    return [Heading(heading), body] if (body.items if isinstance(body, Bullets) else body.rows) else []


def labelled(label: str, text: str) -> Line:
    return Strong(f"{label}:"), f" {text}"


def runs(line: Line) -> tuple[str, ...]:
    return (line,) if isinstance(line, str) else line
