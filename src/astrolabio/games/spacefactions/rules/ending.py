"""The end of the battle, and the final count."""

from enum import StrEnum, auto

from astrolabio.engine import Outcome, ranks_by
from astrolabio.games.spacefactions.content.grid import CENTRE, distance
from astrolabio.games.spacefactions.content.types import Count
from astrolabio.games.spacefactions.events import Counted
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Faction, State


class Ending(StrEnum):
    LAST_FACTION = auto()
    LAST_ROUND = auto()
    QUIET = auto()


def after_round(state: State) -> Ending | None:
    if state.round >= state.limits.last_round:
        return Ending.LAST_ROUND
    return Ending.QUIET if state.round - state.eventful_round >= state.limits.quiet_rounds else None


def standing(count: Count, faction: Faction) -> tuple[int, int, int]:
    """The count, then the ships near the centre, then the ships in flight."""
    in_flight = faction.in_flight()
    near_centre = sum(distance(ship.cell, CENTRE) <= count.centre_steps for ship in in_flight)
    return faction.count, near_centre, len(in_flight)


def finish(scene: Scene, ending: Ending) -> None:
    """A faction that is out keeps its count, and can win with it. One that resigned comes last."""
    count, factions = scene.catalog.count, scene.state.factions
    standings = [() if faction.resigned else standing(count, faction) for faction in factions]
    for seat, figures in enumerate(standings):
        if figures:
            scene.log.announce(Counted(seat, *figures))
    ranks = ranks_by(standings)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    scene.state.outcome = Outcome(winners, ending.value, ranks)
