"""How a battle went, by its counts."""

from collections.abc import Sequence

from astrolabio.engine import Event, Voice
from astrolabio.games.spacefactions.events import FactionOut, MothershipLost, Resigned, Scored, ShipLost
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets.recap import Recap, Score


class BattleRecap(Recap[View]):
    def scores(self, view: View, voice: Voice) -> Sequence[Score]:
        factions = enumerate(view.factions)
        return [Score((seat,), voice.name("seat", seat), faction.count) for seat, faction in factions]

    def weight(self, event: Event) -> int:
        if isinstance(event, ShipLost | MothershipLost | Scored):
            return event.points
        return int(isinstance(event, FactionOut | Resigned))
