"""What is seen to move on the star chart."""

from collections.abc import Iterator
from math import atan2, degrees
from typing import Any

from astrolabio.engine import Event
from astrolabio.games.imperios import events
from astrolabio.games.imperios.moves import Bombard, External, Invade, planets_of
from astrolabio.games.imperios.screen.chart import CELL
from astrolabio.games.imperios.terms import Result, Roll
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Motion

_STAGE = ".star-chart"


class Motions:
    """`draw` has the macros of `ghosts.html`."""

    def __init__(self, view: View, draw: Any) -> None:
        self.view, self.draw = view, draw

    def of(self, event: Event) -> Iterator[Motion]:
        match event:
            case events.ActionResolved() if event.result is not Result.DROPPED:
                yield from self._action(event)
            case events.Attacked():
                yield self._fleet(event.attacker, event.origin, event.planet)
                if event.deaths or event.taken:
                    yield self._blast(event.planet)
            case events.Rebellion():
                yield self._dice(event.roll, event.planet)
            case events.Terrorised() | events.PlanetEmptied():
                yield self._blast(event.planet)
            case events.Grew() if event.planets:
                yield _glow(*(growth.planet for growth in event.planets))
            case events.Landed() | events.SurveyShared() | events.PlanetInherited() | events.PlanetReturned():
                yield _glow(event.planet)
            case events.PlanetAppeared():
                yield Motion("land", f"#planet-{event.planet}")
            case events.IncomeCollected():
                yield Motion("glow", "#hud-money")

    def _action(self, event: events.ActionResolved) -> Iterator[Motion]:
        order, places = event.order, planets_of(event.order)
        if isinstance(order, External):
            yield self._fleet(event.empire, order.planet, order.target)
        elif places:
            yield _glow(*places)
        if event.roll and places:
            yield self._dice(event.roll, places[0])
            if event.roll.success and isinstance(order, Bombard | Invade):
                yield self._blast(order.target)

    def _fleet(self, seat: int, origin: int, target: int) -> Motion:
        (x1, y1), (x2, y2) = path = self._place(origin), self._place(target)
        ships = self.draw.fleet(seat, round(degrees(atan2(y2 - y1, x2 - x1))))
        return Motion("travel", ghost=ships, path=path, stage=_STAGE)

    def _dice(self, roll: Roll, planet: int) -> Motion:
        x, y = self._place(planet)
        return Motion("land", ghost=self.draw.dice(roll.faces), path=((x, y - 1.5 * CELL),), stage=_STAGE)

    def _blast(self, planet: int) -> Motion:
        return Motion("fall", ghost=self.draw.blast(), path=(self._place(planet),), stage=_STAGE)

    def _place(self, planet: int) -> tuple[int, int]:
        star = self.view.planets[planet]
        return star.x * CELL, star.y * CELL


def _glow(*planets: int) -> Motion:
    return Motion("glow", ", ".join(f"#planet-{planet}" for planet in planets))
