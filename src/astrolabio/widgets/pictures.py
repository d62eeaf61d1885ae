"""An SVG that needs nothing beside it: no style sheet, script, font or other file."""

from markupsafe import Markup, escape
from rich.cells import cell_len, set_cell_size

from astrolabio.forum.text import one_line, printable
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
# The width to allow for one letter at 15 pixels, in any usual font.
_LETTER = 9


def seat_colour(seat: int) -> str:
    colours = _SEAT_COLOURS.split()
    return colours[seat % len(colours)]


class Picture:
    """Draw below `TITLE_HEIGHT`, to clear the title. Attributes are SVG's, with `_` for each hyphen."""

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

    def tile(
        self,
        x: float,
        y: float,
        width: int,
        height: int,
        name: str,
        note: str = "",
        colour: str = INK,
        seat: int | None = None,
    ) -> None:
        """A box with a name and a note under it. A seat's mark goes in its corner."""
        self.add("rect", x=x, y=y, width=width, height=height, rx=8, fill=PANEL, stroke=LINE)
        self.text(x + 10, y + 22, _cut(name, (width - (12 if seat is None else 36)) // 8), fill=colour)
        self.text(x + 10, y + 42, _cut(note, (width - 12) * 2 // 13), fill=DIM, font_size=13)
        if seat is not None:
            self.mark(x + width - 18, y + 17, seat, radius=9)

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
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{round(height)}" '
            f'viewBox="0 0 {width} {round(height)}" font-family="system-ui, sans-serif" font-size="15" '
            f'fill="{INK}"><title>{escape(one_line(self.title))}</title>'
            f'<rect width="100%" height="100%" fill="{NIGHT}"/>{"".join(self._parts)}</svg>'
        )
        # A stored name may hold a character that XML forbids, and one is enough to break the file.
        return Markup(printable(svg))


def _cut(text: str, letters: int) -> str:
    return text if cell_len(text) <= letters else set_cell_size(text, letters - 1) + "…"
