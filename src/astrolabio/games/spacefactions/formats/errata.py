"""Rules that an earlier release got wrong."""

from astrolabio.engine import Erratum, Replayed
from astrolabio.games.spacefactions.events import MothershipLost
from astrolabio.games.spacefactions.state import State


def _docked_ships_score(step: Replayed[State]) -> bool:
    return any(isinstance(event, MothershipLost) and event.shared and event.points for event in step.events)


ERRATA = (Erratum("docked_ships_score", 2, _docked_ships_score),)
