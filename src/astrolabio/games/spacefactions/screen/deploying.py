"""Placing motherships: pick a shape, then a lit cell."""

from astrolabio.games.spacefactions.content.grid import ROW
from astrolabio.games.spacefactions.moves import AnyMove, Deploy
from astrolabio.games.spacefactions.screen.spots import Spot
from astrolabio.games.spacefactions.terms import LARGE, Hull
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Page


class Deploying:
    def __init__(self, page: Page[AnyMove, View]) -> None:
        self.page = page
        self.by_shape: dict[str, list[Deploy]] = {}
        for move in page.choices:
            if isinstance(move, Deploy):
                self.by_shape.setdefault(_shape(move.cells), []).append(move)
        picked = page.picks.get("shape")
        self.shape = picked if picked in self.by_shape else next(iter(self.by_shape), "")

    def spots(self) -> list[Spot]:
        return [self._spot(move) for move in self.by_shape.get(self.shape, ())]

    def _spot(self, move: Deploy) -> Spot:
        hull = move.cells
        label = self.page.voice.say("screen.deploy.here", start=hull[0], end=hull[-1])
        anchor = hull[2 if self.shape == "large-tall" else 1]
        then = self.page.fresh_link(shape=self.shape)
        return Spot(anchor, "berth", label, "+", move=move, then=then, ghost=hull)


def _shape(hull: Hull) -> str:
    is_wide = hull[-1] % ROW - hull[0] % ROW == 2
    return f"{'large' if len(hull) == LARGE else 'small'}-{'wide' if is_wide else 'tall'}"
