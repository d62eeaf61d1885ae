"""The end of the battle, and the final count."""

from enum import StrEnum, auto

from astrolabio.engine import Log, Outcome
from astrolabio.games.spacefactions.content import Count
from astrolabio.games.spacefactions.events import Counted
from astrolabio.games.spacefactions.grid import CENTRE, distance
from astrolabio.games.spacefactions.state import Faction, State


class Ending(StrEnum):
    LAST_FACTION = auto()
    LAST_ROUND = auto()
    QUIET = auto()


def ending_after_round(state: State) -> Ending | None:
    if state.round >= state.limits.last_round:
        return Ending.LAST_ROUND
    return Ending.QUIET if state.round - state.eventful_round >= state.limits.quiet_rounds else None


def standing(count: Count, faction: Faction) -> tuple[int, int, int]:
    """The count, then the ships near the centre, then the ships in flight."""
    in_flight = faction.in_flight()
    near_centre = sum(distance(ship.cell, CENTRE) <= count.centre_steps for ship in in_flight)
    return faction.count, near_centre, len(in_flight)


def finish(count: Count, state: State, ending: Ending, log: Log) -> None:
    """A faction that is out keeps its count, and can win with it unless it resigned."""
    factions = enumerate(state.factions)
    standings = {seat: standing(count, faction) for seat, faction in factions if not faction.resigned}
    for seat, figures in standings.items():
        log.announce(Counted(seat, *figures))
    winners = tuple(seat for seat, figures in standings.items() if figures == max(standings.values()))
    state.outcome = Outcome(winners, ending.value)
