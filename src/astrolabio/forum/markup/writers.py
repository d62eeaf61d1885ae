"""Writing a document as BBCode, Markdown or plain text. Whatever its strings hold stays text."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto

from rich.cells import cell_len

from astrolabio.forum.document import (
    Block,
    Bullets,
    Document,
    Drawing,
    Heading,
    Line,
    Paragraph,
    Strong,
    Table,
    runs,
)
from astrolabio.forum.text import one_line


class Format(StrEnum):
    BBCODE = auto()
    MARKDOWN = auto()
    PLAIN = auto()

    @property
    def suffix(self) -> str:
        return ".md" if self is Format.MARKDOWN else ".txt"


def write(document: Document, markup: Format) -> str:
    writer = _WRITERS[markup]
    parts = [writer.title(writer.line(document.title)), *map(writer.block, document.blocks)]
    return "\n\n".join(part for part in parts if part) + "\n"


def escaped(text: str, markup: Format) -> str:
    return _WRITERS[markup].escaped(text)


def in_every_format(document: Document) -> dict[Format, str]:
    return {markup: write(document, markup) for markup in Format}


def _aligned(header: Sequence[str], rows: Sequence[Sequence[str | int]]) -> list[str]:
    """A table as lines of a fixed-width font."""
    texts = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
    numeric = [any(isinstance(row[column], int) for row in rows) for column in range(len(header))]
    texts.insert(1, ["-" * width for width in widths])

    def padded(text: str, column: int) -> str:
        gap = " " * (widths[column] - cell_len(text))
        return gap + text if numeric[column] else text + gap

    return ["  ".join(padded(text, column) for column, text in enumerate(row)).rstrip() for row in texts]


class _Plain:
    def block(self, block: Block) -> str:
        match block:
            case Heading(text):
                return self.heading(self.line(text))
            case Paragraph(line):
                return self.line(line)
            case Bullets(items):
                return self.bullets([self.line(item) for item in items]) if items else ""
            case Table(header, rows):
                cells = [
                    [cell if isinstance(cell, int) else self._cell(cell) for cell in row] for row in rows
                ]
                return self.fixed_width(_aligned([self._cell(cell) for cell in header], cells))
            case Drawing(lines):
                return self.fixed_width([self.verbatim(line) for line in lines])

    def line(self, line: Line) -> str:
        written = (
            self.strong(self.escaped(run.strip())) if isinstance(run, Strong) else self.escaped(run)
            for run in runs(line)
        )
        return one_line("".join(written))

    def _cell(self, text: str) -> str:
        return self.verbatim(one_line(text))

    def escaped(self, text: str) -> str:
        return text

    def verbatim(self, text: str) -> str:
        return text

    def strong(self, text: str) -> str:
        return text

    def title(self, text: str) -> str:
        return f"{text}\n{'=' * cell_len(text)}"

    def heading(self, text: str) -> str:
        return f"{text}\n{'-' * cell_len(text)}"

    def bullets(self, items: Sequence[str]) -> str:
        return "\n".join(f"- {item}" for item in items)

    def fixed_width(self, lines: Sequence[str]) -> str:
        return "\n".join(lines)


class _BBCode(_Plain):
    """Uses only `b`, `u`, `list` and `code`, which every forum has."""

    # BBCode has no escape, and forums may strip invisible characters, so brackets become their wide twins.
    _BRACKETS = str.maketrans("[]", "［］")

    def escaped(self, text: str) -> str:
        return text.translate(self._BRACKETS)

    verbatim = escaped

    def strong(self, text: str) -> str:
        return f"[b]{text}[/b]"

    def title(self, text: str) -> str:
        return f"[b][u]{text}[/u][/b]"

    heading = strong

    def bullets(self, items: Sequence[str]) -> str:
        return "\n".join(["[list]", *(f"[*]{item}" for item in items), "[/list]"])

    def fixed_width(self, lines: Sequence[str]) -> str:
        return "\n".join(["[code]", *lines, "[/code]"])


class _Markdown(_Plain):
    # Beyond CommonMark: `$` opens a formula, `|` a spoiler and `@` a mention on some forums.
    _SPECIAL = re.compile(r"[\\`*_\[\]<>#|~$@&]")
    _LIST_MARKER = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+]))")

    def line(self, line: Line) -> str:
        return self._LIST_MARKER.sub(r"\g<0>\\", super().line(line))

    def escaped(self, text: str) -> str:
        return self._SPECIAL.sub(r"\\\g<0>", text)

    def strong(self, text: str) -> str:
        return f"**{text}**"

    def title(self, text: str) -> str:
        return f"## {text}"

    def heading(self, text: str) -> str:
        return f"### {text}"

    def fixed_width(self, lines: Sequence[str]) -> str:
        longest = max((len(ticks) for line in lines for ticks in re.findall("`+", line)), default=0)
        fence = "`" * max(3, longest + 1)
        return "\n".join([fence, *lines, fence])


_WRITERS = {Format.BBCODE: _BBCode(), Format.MARKDOWN: _Markdown(), Format.PLAIN: _Plain()}
