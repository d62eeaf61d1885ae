"""What is seen to move: ships fly their paths and fall, cards turn up and dice land."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from astrolabio.engine import Event
from astrolabio.games.spacefactions import events
from astrolabio.games.spacefactions.screen.chart import Chart
from astrolabio.games.spacefactions.terms import Cell
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets.motions import Motion

_STAGE = "#sf-chart"


class Motions:
    def __init__(self, view: View, chart: Chart, ghost: Callable[..., Markup]) -> None:
        """`ghost` draws `ghost.html`."""
        self.view, self.chart, self.ghost = view, chart, ghost

    def of(self, event: Event) -> Iterator[Motion]:
        match event:
            case events.Launched() | events.Flew() | events.Slid() if event.seat == self.view.seat:
                # Their player saw them move when they were drafts.
                return
            case events.Launched(slot=None):
                yield Motion("land", f"#sf-ship-{event.seat}-{event.ship} .sf-craft")
            case events.Launched(slot=int(slot)):
                yield self._flight(event.seat, event.ship, (slot, event.to))
            case events.Flew() | events.Jumped() | events.Flanked() | events.Boarded():
                yield self._flight(event.seat, event.ship, event.path)
            case events.Slid() | events.Deployed():
                yield Motion("glow", f".sf-pieces .sf-hull.seat-{event.seat} .sf-plating")
            case events.ShipLost(piece=piece):
                yield self._fall(piece)
            case events.MothershipLost(cells=cells):
                hull = self.ghost("hull", seat=event.seat, cells=cells)
                yield Motion("fall", ghost=hull, path=(self.chart.middle(cells),), stage=_STAGE)
                yield from map(self._fall, event.docked)
            case events.CardActed():
                yield Motion("land", ghost=self.ghost("card", card=event.card))
            case events.FortuneRolled() | events.RolledToStart():
                yield Motion("land", ghost=self.ghost("dice", seat=event.seat, dice=event.dice))
            case events.Scored():
                score = self.ghost("score", seat=event.seat, points=event.points)
                yield Motion("land", ghost=score, path=((0, 0),), stage=_STAGE)

    def _flight(self, seat: int, number: int, cells: tuple[Cell, ...]) -> Motion:
        path = tuple(map(self.chart.point, cells))
        if self.view.factions[seat].ships[number - 1].cell is None:
            return Motion("travel", ghost=self._ship(seat, number), path=path, stage=_STAGE)
        return Motion("travel", f"#sf-ship-{seat}-{number} .sf-craft", path=path, stage=_STAGE)

    def _fall(self, piece: events.Piece) -> Motion:
        ship = self._ship(piece.seat, piece.ship)
        return Motion("fall", ghost=ship, path=(self.chart.point(piece.cell),), stage=_STAGE)

    def _ship(self, seat: int, number: int) -> Markup:
        bearing = self.chart.bearing(self.view.factions[seat].side)
        return self.ghost("ship", seat=seat, number=number, bearing=bearing)
