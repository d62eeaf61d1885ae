"""The geometry of the star chart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, hypot, pi, sin

from astrolabio.games.imperios.content import Content
from astrolabio.games.imperios.content.types import Band
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.orders import External, action_of, planets_of
from astrolabio.games.imperios.screen.desk import Desk
from astrolabio.games.imperios.screen.facts import PlanetFacts
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page

CELL = 40
# In cells: the most that is shown at first, and what a phone shows.
_COMFORTABLE = (35, 22)
_NARROW = (15, 15)
_BERTH_GAP = 0.11
_HEADINGS = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1))


@dataclass(frozen=True)
class Body:
    facts: PlanetFacts
    x: int
    y: int
    radius: float
    # The ring around it: an arc for each level of population that fits, with its species.
    berths: list[tuple[str, int | None]]
    # The internal and global orders given there.
    actions: list[str]


@dataclass(frozen=True)
class Route:
    path: str
    # An action, or "raid" for an attack suffered.
    kind: str
    middle: tuple[float, float]
    number: int | None = None
    draft: bool = False


class Chart:
    def __init__(self, page: Page[AnyMove, View], planets: list[PlanetFacts], desk: Desk | None) -> None:
        self.view, self.desk = page.view, desk
        self.content: Content = page.game.content
        self.columns = max(star.x for star in self.view.planets)
        self.rows = max(star.y for star in self.view.planets)
        self.whole = (-CELL, -CELL // 4, (self.columns + 3) * CELL, (self.rows + 2) * CELL)
        given = [order for sheet in self.view.sheets for order in sheet.orders]
        at_home = [order for order in given if not isinstance(order, External)]
        self.bodies = [
            _body(facts, [action_of(order) for order in at_home if facts.index in planets_of(order)])
            for facts in planets
        ]

    def frame(self, narrow: bool = False) -> str | None:
        """The part to show at first, around the seat's planets. None for all of it."""
        own = [body for body in self.bodies if body.facts.mine]
        columns, rows = _NARROW if narrow else _COMFORTABLE
        if not own or (self.whole[2] <= columns * CELL and self.whole[3] <= rows * CELL):
            return None
        width, height = columns * CELL, rows * CELL
        if not narrow:
            width, height = width * 6 // 7, height * 5 // 6
        x, y = sum(body.x for body in own) // len(own), sum(body.y for body in own) // len(own)
        return f"{x - width // 2} {y - height // 2} {width} {height}"

    def ranges(self) -> list[tuple[Band, str, tuple[int, int]]]:
        """Around the planet that orders start from: each row of the distance table, its outline and label."""
        if self.desk is None or self.desk.origin is None:
            return []
        centre = self.bodies[self.desk.origin]
        bands = self.content.distance[::-1]
        rays = [[_along(centre, heading, band.up_to) for band in bands] for heading in _HEADINGS]
        clearest = max(rays, key=lambda ray: sum(map(self._is_clear, ray)))
        outlines = [_diamond(centre.x, centre.y, band.up_to) for band in bands]
        return list(zip(bands, outlines, clearest, strict=True))

    def _is_clear(self, spot: tuple[int, int]) -> bool:
        x, y = spot
        inside = 0 <= x <= (self.columns + 1) * CELL and CELL <= y <= (self.rows + 1) * CELL
        return inside and all(abs(x - body.x) > CELL or abs(y - body.y) > CELL for body in self.bodies)

    def routes(self) -> Iterator[Route]:
        lanes: Counter[tuple[int, int]] = Counter()

        def route(
            origin: int, target: int, kind: str, number: int | None = None, draft: bool = False
        ) -> Route:
            lanes[origin, target] += 1
            path, middle = _arc(self.bodies[origin], self.bodies[target], lanes[origin, target])
            return Route(path, kind, middle, number, draft)

        for sheet in self.view.sheets:
            for raid in sheet.raids:
                if raid.turn == self.view.turn - 1:
                    yield route(raid.origin, raid.planet, "raid")
            for number, order in enumerate(sheet.orders, 1):
                if isinstance(order, External):
                    yield route(order.planet, order.target, action_of(order), number)
        draft = self.desk.draft if self.desk else None
        if draft and isinstance(draft.order, External) and draft.order.planet != draft.order.target:
            yield route(draft.order.planet, draft.order.target, draft.action, draft=True)


def _body(facts: PlanetFacts, actions: list[str]) -> Body:
    radius = 13 + 1.3 * facts.survey.size if facts.survey else 14
    step = 2 * pi / max(1, len(facts.berths))

    def point(angle: float) -> str:
        return f"{(radius + 6) * sin(angle):.1f} {-(radius + 6) * cos(angle):.1f}"

    def arc(place: int) -> str:
        start, end = place * step + _BERTH_GAP, (place + 1) * step - _BERTH_GAP
        return f"M{point(start)}A{radius + 6:.1f} {radius + 6:.1f} 0 {int(end - start > pi)} 1 {point(end)}"

    berths = [(arc(place), species) for place, species in enumerate(facts.berths)]
    return Body(facts, facts.star.x * CELL, facts.star.y * CELL, round(radius, 1), berths, actions)


def _along(centre: Body, heading: tuple[int, int], cells: int) -> tuple[int, int]:
    """The cell at that distance in that direction."""
    across, down = heading
    sideways = cells if not down else (cells + 1) // 2 if across else 0
    return centre.x + across * sideways * CELL, centre.y + down * (cells - sideways) * CELL


def _diamond(x: int, y: int, cells: int) -> str:
    """The outline of the cells within that distance."""
    stairs = (f"h{CELL}v{CELL}", f"v{CELL}h{-CELL}", f"h{-CELL}v{-CELL}", f"v{-CELL}h{CELL}")
    corners = (f"h{CELL}", f"v{CELL}", f"h{-CELL}", f"v{-CELL}")
    outline = "".join(stair * cells + corner for stair, corner in zip(stairs, corners, strict=True))
    return f"M{x - CELL // 2} {y - CELL // 2 - cells * CELL}{outline}Z"


def _arc(origin: Body, target: Body, lane: int) -> tuple[str, tuple[float, float]]:
    """A curve from edge to edge, bent further for each fleet on the same way, and its middle."""
    dx, dy = target.x - origin.x, target.y - origin.y
    bend = 34 * lane / hypot(dx, dy)
    cx, cy = origin.x + dx / 2 + dy * bend, origin.y + dy / 2 - dx * bend

    def edge(body: Body, gap: int) -> tuple[float, float]:
        share = (body.radius + gap) / hypot(cx - body.x, cy - body.y)
        return round(body.x + (cx - body.x) * share, 1), round(body.y + (cy - body.y) * share, 1)

    (x1, y1), (x2, y2) = edge(origin, 9), edge(target, 14)
    middle = round((x1 + 2 * cx + x2) / 4, 1), round((y1 + 2 * cy + y2) / 4, 1)
    return f"M{x1} {y1}Q{cx:.1f} {cy:.1f} {x2} {y2}", middle
