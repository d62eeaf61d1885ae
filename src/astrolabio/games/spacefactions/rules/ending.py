"""The end of the battle, and the final count."""

from enum import StrEnum, auto

from astrolabio.engine import Outcome, ranks_by
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.grid import CENTRE, distance
from astrolabio.games.spacefactions.content.types import Count
from astrolabio.games.spacefactions.events import Counted, Decided, Decider
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.rules.scoring import left_in_centre
from astrolabio.games.spacefactions.state import Faction, State


class Ending(StrEnum):
    LAST_FACTION = auto()
    LAST_ROUND = auto()
    QUIET = auto()
    CENTRE = auto()


def after_round(catalog: Catalog, state: State) -> Ending | None:
    if not left_in_centre(catalog, state):
        return Ending.CENTRE
    if state.round >= state.limits.last_round:
        return Ending.LAST_ROUND
    return Ending.QUIET if state.round - state.eventful_round >= state.limits.quiet_rounds else None


def rounds_left(state: State) -> int:
    """After this one, if nothing more happens."""
    return min(state.limits.last_round, state.eventful_round + state.limits.quiet_rounds) - state.round


def standing(count: Count, faction: Faction) -> tuple[int, int, int]:
    """The count, then the ships near the centre, then the ships in flight."""
    in_flight = faction.in_flight()
    near_centre = sum(distance(ship.cell, CENTRE) <= count.centre_steps for ship in in_flight)
    return faction.count, near_centre, len(in_flight)


def ranks(count: Count, state: State) -> tuple[int, ...]:
    """A faction that is out keeps its count, and can win with it. One that resigned comes last."""
    return ranks_by([() if faction.resigned else standing(count, faction) for faction in state.factions])


def decision(count: Count, state: State) -> Decided:
    winners = tuple(seat for seat, rank in enumerate(ranks(count, state)) if rank == 1)
    best, *others = sorted((standing(count, one) for one in state.factions if not one.resigned), reverse=True)
    if not others:
        return Decided(winners, Decider.RESIGNATIONS, best[0])
    for by, first, second in zip(Decider, best, others[0], strict=False):
        if first != second:
            return Decided(winners, by, best[0], first, second)
    return Decided(winners, Decider.TIE, best[0])


def finish(scene: Scene, ending: Ending) -> None:
    count, state = scene.catalog.count, scene.state
    for seat, faction in enumerate(state.factions):
        if not faction.resigned:
            scene.log.announce(Counted(seat, *standing(count, faction)))
    decided = decision(count, state)
    scene.log.announce(decided)
    state.outcome = Outcome(decided.winners, ending.value, ranks(count, state))
