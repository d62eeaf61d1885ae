"""How a game of Imperium went, by its victory points."""

from collections.abc import Sequence

from astrolabio.engine import Event, Voice
from astrolabio.games.imperium.events import AllianceMoved, ConflictClosed, Gained, InfluenceChanged
from astrolabio.games.imperium.view import View
from astrolabio.widgets.recap import Recap, Score


class ImperiumRecap(Recap[View]):
    def scores(self, view: View, voice: Voice) -> Sequence[Score]:
        players = view.houses[: len(view.hands)]
        return [Score((house.seat,), voice.name("seat", house.seat), house.points) for house in players]

    def weight(self, event: Event) -> int:
        match event:
            case Gained(points=points) | InfluenceChanged(points=points):
                return 2 * abs(points)
            case AllianceMoved():
                return 3
        return int(isinstance(event, ConflictClosed))
