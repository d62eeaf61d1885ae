"""The board as each pick of a ship, a mothership, a shape or a first target leaves it, drawn ahead."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from astrolabio.games.spacefactions.content.grid import WITHIN, each, union
from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.rules import drafts
from astrolabio.games.spacefactions.screen.chart import Chart
from astrolabio.games.spacefactions.screen.controls import Controls
from astrolabio.games.spacefactions.screen.deploying import Deploying
from astrolabio.games.spacefactions.screen.history import History
from astrolabio.games.spacefactions.screen.layout import Traces
from astrolabio.games.spacefactions.screen.lighting import Lighting
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.terms import Cell
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.ahead import Case, Light, fits

_UNPICKED = {"ship": None, "hull": None, "shape": None, "target": None}
# In a swarm, the others are drawn when they are picked.
_MOST_TARGETS = 12


class Picked(NamedTuple):
    controls: Controls | None
    lighting: Lighting | None
    deploying: Deploying
    spots: list[Spot]
    earlier: Traces
    latest: Traces
    close_up: str


class Picking:
    def __init__(
        self, page: Page[AnyMove, View], controls: Controls | None, history: History, chart: Chart
    ) -> None:
        self.page, self.controls, self.history, self.chart = page, controls, history, chart
        self._picked: dict[tuple[str, ...], Picked] = {}
        cases: list[Case] = [{**_UNPICKED, **case} for case in self._cases()]
        # The server draws each further step of an attack.
        is_further = "target" in page.picks and not any(fits(case, page.picks) for case in cases)
        self.cases = [] if is_further or "attack" in page.picks else cases

    def _cases(self) -> Iterator[Case]:
        yield {}
        yield from ({"shape": shape} for shape in Deploying(self.page).by_shape)
        if self.controls and not self.controls.awaiting_card:
            controls = self.controls.at(self.page.picking(**_UNPICKED))
            yield from ({"ship": n} for n in {*controls.launchable, *(s.number for s in controls.movers)})
            yield from ({"hull": hull[1]} for hull in controls.hulls)
            aims = [(offer.ship.number, cell) for offer in controls.all_offers for cell in offer.targets]
            firsts = [*dict.fromkeys((None, cell) for _, cell in aims), *dict.fromkeys(aims)]
            yield from ({"ship": ship, "target": cell} for ship, cell in firsts[:_MOST_TARGETS])

    def at(self, page: Page[AnyMove, View]) -> Picked:
        key = tuple(page.picks.spelled.get(name, "") for name in _UNPICKED)
        if key not in self._picked:
            controls = self.controls and self.controls.at(page)
            lighting, deploying = Lighting(controls) if controls else None, Deploying(page)
            spots = lighting.spots() if lighting else deploying.spots()
            earlier, latest = _traces(page.view, self.history, controls)
            close_up = self.chart.close_up(_to_touch(spots, controls, latest)) or ""
            self._picked[key] = Picked(controls, lighting, deploying, spots, earlier, latest, close_up)
        return self._picked[key]

    @cached_property
    def _each(self) -> list[tuple[Case, Picked]]:
        unpicked = self.at(self.page.picking(**_UNPICKED) if self.cases else self.page)
        return [*((case, self.at(self.page.picking(**case))) for case in self.cases), ({}, unpicked)]

    def traces(self, case: Case) -> object:
        """The facts of a case's arrows and wrecks."""
        picked = self._in(case)
        return picked.earlier, picked.latest

    def letrero(self, case: Case) -> object:
        """The facts of the viewer's own ships and cards."""
        controls, seat = self._in(case).controls, self.page.seat
        faction = None if seat is None else self.page.view.factions[seat]
        pickable = controls and (controls.launchable, [ship.number for ship in controls.movers])
        return faction, pickable, controls and controls.ship and controls.ship.number

    def _in(self, case: Case) -> Picked:
        return next(picked for each, picked in self._each if each is case)

    def close_ups(self) -> Iterator[Light]:
        return ((case, {"data-narrow-zoom": picked.close_up}) for case, picked in self._each)

    def refusals(self, foreign: bool) -> Iterator[Light]:
        """For a tap on a cell that is not lit."""
        for case, picked in self._each:
            if picked.lighting:
                yield case, {"data-why-not": picked.lighting.why_not_here(foreign)}


def _to_touch(spots: list[Spot], controls: Controls | None, latest: Traces) -> list[Cell]:
    """The cells that a phone zooms in on: those that the next tap chooses from, if it is limited."""
    if controls is not None and controls.offer is not None:
        return [*controls.offer.arrow.path, *controls.offer.targets]
    if not any(spot.move for spot in spots):
        return []
    lit = [spot.cell for spot in spots if spot.move or spot.kind in ("picked", "target")]
    # A launch that is forced by a loss must not hide that loss.
    unasked = controls is not None and controls.must_launch and "ship" not in controls.page.picks
    return [*lit, *(wreck.cell for wreck in latest.wrecks if unasked), *_threats(lit, controls)]


def _threats(lit: list[Cell], controls: Controls | None) -> list[Cell]:
    """Whoever chooses where to stand must see the enemies that could get there."""
    if controls is None:
        return []
    scene = controls.scene
    return each(scene.enemies & union(WITHIN[cell][scene.fleet.points] for cell in lit))


def _traces(view: View, history: History, controls: Controls | None) -> tuple[Traces, Traces]:
    """The arrows and wrecks to draw faint, and those to draw bright."""
    if history.shown is not None:
        return Traces(), Traces.of(history.shown.events)
    now = Traces.of([*history.current, *drafts.as_told(view.turn.drafts if view.turn else ())])
    if controls is not None and controls.offer is not None:
        return now, Traces([controls.offer.arrow])
    recent = Traces.of(event for turn in history.recent for event in turn.events)
    return (
        (recent, now)
        if now.arrows or (controls and controls.ship and not controls.must_launch)
        else (Traces(), recent)
    )
