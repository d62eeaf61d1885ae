"""An SVG that needs nothing beside it: no style sheet, script, font or other file."""

from collections.abc import Iterator
from textwrap import wrap

from markupsafe import Markup, escape
from rich.cells import cell_len

from astrolabio.forum.document import Block, Bullets, Document, Drawing, Heading, Paragraph, Table, runs
from astrolabio.forum.text import one_line
from astrolabio.widgets.marks import mark_path

# The site's palette, which a picture cannot take from its style sheets.
NIGHT, PANEL, LINE, INK, DIM, BRASS = "#080c1a", "#131c35", "#2c3a62", "#ece8dc", "#a7b1cc", "#e3b65c"
_SEAT_COLOURS = (
    "#5cb8ff #ff7f6b #62dca2 #c99bff #f5ea6e #ff93cf #5fe3e8 #ffa94d #e8ecf7 #a9dd52 "
    "#8f98ff #cfa585 #ff6f91 #93d3c1 #e27df2 #b5c9ff #d6cf94 #43c1c9 #ffc4b0 #78c26d"
)
MARGIN = 24
TITLE_HEIGHT = 64

_ROW = 26
# Enough for a letter of 15 pixels in any usual font.
_LETTER = 9
_LETTERS_IN_A_LINE = 80


def seat_colour(seat: int) -> str:
    colours = _SEAT_COLOURS.split()
    return colours[seat % len(colours)]


class Picture:
    """Its title stands above `TITLE_HEIGHT`. Attributes are SVG's, with underscores for hyphens."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._parts: list[Markup] = []
        self.text(MARGIN, 40, title, font_size=22, font_family="Georgia, serif", fill=BRASS)

    def add(self, element: str, content: str = "", /, **attributes: object) -> None:
        listed = Markup().join(
            Markup(' {}="{}"').format(name.replace("_", "-"), value) for name, value in attributes.items()
        )
        self._parts.append(Markup("<{0}{1}>{2}</{0}>").format(element, listed, one_line(content)))

    def text(self, x: float, y: float, text: str, **attributes: object) -> None:
        self.add("text", text, x=x, y=y, **attributes)

    def mark(self, x: float, y: float, seat: int, radius: float = 8) -> None:
        transform = f"translate({x} {y}) scale({radius / 10})"
        self.add("path", d=mark_path(seat), transform=transform, fill=seat_colour(seat), fill_rule="evenodd")

    def legend(self, y: float, width: float, names: dict[int, str]) -> float:
        """Each seat's mark and name, in rows from `y` down. Returns where they end."""
        x = MARGIN
        for seat, name in names.items():
            needed = 44 + _LETTER * cell_len(name)
            if x > MARGIN and x + needed > width:
                x, y = MARGIN, y + _ROW
            self.mark(x + 8, y - 5, seat)
            self.text(x + 22, y, name)
            x += needed
        return y + MARGIN

    def svg(self, width: float, height: float) -> Markup:
        width = round(max(width, 2 * MARGIN + 13 * cell_len(self.title)))
        return Markup(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{round(height)}" '
            f'viewBox="0 0 {width} {round(height)}" font-family="system-ui, sans-serif" font-size="15" '
            f'fill="{INK}"><title>{escape(one_line(self.title))}</title>'
            f'<rect width="100%" height="100%" fill="{NIGHT}"/>{"".join(self._parts)}</svg>'
        )


def typeset(document: Document) -> Markup:
    """A document as a picture, for a board that is made of lists and figures."""
    picture = Picture(document.title)
    y, width = TITLE_HEIGHT, 0
    for block in document.blocks:
        y += 8
        rows = list(_rows(block))
        columns = [_LETTER * max(map(cell_len, column)) + 20 for column in zip(*rows, strict=True)]
        width = max(width, sum(columns))
        for place, row in enumerate(rows):
            header = isinstance(block, Table) and place == 0
            if isinstance(block, Table) and place % 2:
                picture.add("rect", x=MARGIN - 8, y=y, width=sum(columns), height=_ROW, rx=4, fill=PANEL)
            for column, cell in enumerate(row):
                colour = BRASS if isinstance(block, Heading) else DIM if header else INK
                picture.text(MARGIN + sum(columns[:column]), y + 18, cell, fill=colour)
            y += _ROW
    return picture.svg(width + 2 * MARGIN, y + MARGIN)


def _rows(block: Block) -> Iterator[list[str]]:
    match block:
        case Table(header, rows):
            yield from ([str(cell) for cell in row] for row in (header, *rows))
        case Heading(text):
            yield [text]
        case Paragraph(line):
            yield from ([part] for part in wrap("".join(runs(line)), _LETTERS_IN_A_LINE))
        case Bullets(items):
            for item in items:
                yield from ([part] for part in wrap("• " + "".join(runs(item)), _LETTERS_IN_A_LINE))
        case Drawing(lines):
            yield from ([line] for line in lines)
