"""How a game of Imperios Alienígenas went, by each side's Importancia."""

from collections.abc import Sequence

from astrolabio.engine import Event, Voice
from astrolabio.games.imperios import events
from astrolabio.games.imperios.terms import Did
from astrolabio.games.imperios.view import View
from astrolabio.widgets.recap import Recap, Score

_DEEDS = {Did.CONQUERED: 6, Did.EMPTIED: 5, Did.SETTLED: 4, Did.ASSASSINATED: 3, Did.KILLED: 2, Did.BORN: 1}


class ImperiosRecap(Recap[View]):
    def scores(self, view: View, voice: Voice) -> Sequence[Score]:
        sides: dict[str, list[int]] = {}
        for seat, empire in enumerate(view.empires):
            faction = empire.faction
            label = empire.name if faction is None else voice.say("screen.faction", number=faction + 1)
            sides.setdefault(label, []).append(seat)
        return [
            Score(tuple(seats), label, sum(_importance(view, seat) for seat in seats))
            for label, seats in sides.items()
        ]

    def weight(self, event: Event) -> int:
        match event:
            case events.EmpireFell() | events.Resigned():
                return 7
            case events.ActionResolved():
                return max((_DEEDS.get(effect.did, 0) for effect in event.effects), default=0)
            case events.Rebellion(lost=True) | events.PlanetInherited():
                return 5
            case events.LeaderRolled():
                return 0 if event.roll.success else 3
        return int(isinstance(event, events.Grew))


def _importance(view: View, seat: int) -> int:
    empire = view.empires[seat]
    return empire.importance[-1] if empire.importance and not empire.out else 0
