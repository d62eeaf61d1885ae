"""The geometry of the star chart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, hypot, pi, sin
from typing import NamedTuple

from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import Band, Kind
from astrolabio.games.imperios.moves import AnyMove, External, action_of, planets_of
from astrolabio.games.imperios.screen.controls import Controls
from astrolabio.games.imperios.screen.facts import PlanetFacts
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page

CELL = 40
# How many cells across and down are shown at first, on a wide screen and on a phone.
_COMFORTABLE = (35, 22)
_NARROW = (17, 13)
_BERTH_GAP = 0.11
_LONGEST_LABEL = 14
# In turns: the age of a report that is still trusted.
_FRESH = 3
_HEADINGS = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1))


class Look(NamedTuple):
    """All that the picture of a planet depends on, so that each is drawn only once."""

    # Turns its surface, so that no two planets look alike.
    spin: int
    x: int
    y: int
    radius: float
    kind: Kind | None
    label: str
    owner: int | None
    # For each level of population that fits, its species or None.
    berths: tuple[int | None, ...]
    # Its first trait, and whether that is bad news.
    trait: str
    dangerous: bool
    # The internal and global orders given there.
    actions: tuple[str, ...]
    # The turn of its report, unless it is seen as it is.
    dated: int | None
    stale: bool

    def ring(self) -> list[tuple[str, int | None]]:
        """An arc for each berth."""
        step, radius = 2 * pi / max(1, len(self.berths)), self.radius + 6

        def point(angle: float) -> str:
            return f"{radius * sin(angle):.1f} {-radius * cos(angle):.1f}"

        def arc(place: int) -> str:
            start, end = place * step + _BERTH_GAP, (place + 1) * step - _BERTH_GAP
            return f"M{point(start)}A{radius:.1f} {radius:.1f} 0 {int(end - start > pi)} 1 {point(end)}"

        return [(arc(place), species) for place, species in enumerate(self.berths)]


@dataclass(frozen=True)
class Body:
    facts: PlanetFacts
    x: int
    y: int
    radius: float
    look: Look


@dataclass(frozen=True)
class Route:
    path: str
    # An action, or "raid" for an attack suffered.
    kind: str
    middle: tuple[float, float]
    draft: bool = False


class Chart:
    def __init__(
        self,
        page: Page[AnyMove, View],
        planets: list[PlanetFacts],
        controls: Controls | None,
    ) -> None:
        self.view, self.voice, self.controls = page.view, page.voice, controls
        self.content: Catalog = page.game.content
        self.columns = max(star.x for star in self.view.planets)
        self.rows = max(star.y for star in self.view.planets)
        self.whole = (-CELL, -CELL // 4, (self.columns + 3) * CELL, (self.rows + 2) * CELL)
        given = [order for ledger in self.view.sheets for order in ledger.orders]
        at_home: dict[int, tuple[str, ...]] = {}
        for order in given:
            for index in () if isinstance(order, External) else planets_of(order):
                at_home[index] = (*at_home.get(index, ()), action_of(order))
        self.bodies = [_body(facts, at_home.get(facts.index, ()), self.view.turn) for facts in planets]

    def overview(self) -> str:
        """The chart in words. Each planet has its own `description`."""
        known = sum(body.facts.report is not None for body in self.bodies)
        return self.voice.say(
            "screen.map_overview", columns=self.columns, rows=self.rows, known=known, planets=len(self.bodies)
        )

    def description(self, facts: PlanetFacts) -> str:
        """All that the chart shows of a planet, in words."""
        say, report, survey = self.voice.say, facts.report, facts.survey
        if report is None or facts.owner is None:
            holder = "unexplored" if report is None else "independent" if report.inhabited else "empty"
            parts = [say(f"screen.planet.{holder}")]
        else:
            parts = [self.voice.name("empire", facts.owner)]
        if survey:
            people = say("screen.planet.unknown") if facts.people is None else facts.people
            parts.append(
                say("screen.planet.in_words", x=facts.star.x, y=facts.star.y, people=people, size=survey.size)
            )
            parts += [trait.name.in_(self.voice.language) for trait in facts.traits]
        if self.controls and self.controls.own and not facts.mine:
            parts.append(say("screen.planet.away", cells=self.controls.cells_to(facts.index)))
        if report and not facts.star.live:
            parts.append(say("screen.planet.dated", turn=report.turn))
        return f"{self.voice.name('planet', facts.index)}: {'. '.join(parts)}"

    def clearings(self) -> tuple[tuple[int, int, bool, int | None], ...]:
        """Where the fog is thin: each known planet's place, whether it is seen as it is, and its owner."""
        return tuple((b.x, b.y, b.facts.star.live, b.facts.owner) for b in self.bodies if b.facts.report)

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

    def ranges(self, origin: int) -> list[tuple[Band, str, tuple[int, int]]]:
        """Around the planet that orders start from: each row of the distance table, its outline and label."""
        centre = self.bodies[origin]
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
        for origin, target, kind in self._flights():
            lanes[origin, target] += 1
            yield self._route(origin, target, kind, lanes[origin, target])

    def draft_route(self, controls: Controls | None) -> Route | None:
        order = controls.draft.order if controls and controls.draft else None
        if not isinstance(order, External) or order.planet == order.target:
            return None
        taken = sum(flight[:2] == (order.planet, order.target) for flight in self._flights())
        return self._route(order.planet, order.target, action_of(order), taken + 1, draft=True)

    def _flights(self) -> Iterator[tuple[int, int, str]]:
        """From where, to where and what for: last turn's attacks, and this turn's orders."""
        for ledger in self.view.sheets:
            for raid in ledger.raids:
                if raid.turn == self.view.turn - 1:
                    yield raid.origin, raid.planet, "raid"
            for order in ledger.orders:
                if isinstance(order, External):
                    yield order.planet, order.target, action_of(order)

    def _route(self, origin: int, target: int, kind: str, lane: int, draft: bool = False) -> Route:
        path, middle = _arc(self.bodies[origin], self.bodies[target], lane)
        return Route(path, kind, middle, draft)


def _body(facts: PlanetFacts, actions: tuple[str, ...], turn: int) -> Body:
    star, survey, trait = facts.star, facts.survey, next(iter(facts.traits), None)
    x, y, radius = star.x * CELL, star.y * CELL, round(13 + 1.3 * survey.size, 1) if survey else 14
    dated = facts.report.turn if facts.report and not star.live else None
    look = Look(
        facts.index,
        x,
        y,
        radius,
        facts.kind,
        _label(facts),
        facts.owner,
        tuple(facts.berths),
        trait.picture if trait else "",
        bool(trait and (trait.monster or trait.worth < 0)),
        actions[:3],
        dated,
        dated is not None and turn - dated > _FRESH,
    )
    return Body(facts, x, y, radius, look)


def _label(facts: PlanetFacts) -> str:
    if facts.survey is None:
        return f"{facts.star.x}·{facts.star.y}"
    name = facts.survey.name
    short = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
    return short if facts.survey.home_of is None else f"⌂ {short}"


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
